changed-title = The other copy
changed-caveat = That does not show which copy came first, or why they differ: an edit, an added logo or a second shot can each be the cause.
changed-published = { $is_thumbnail ->
    [yes] { $count ->
        [one] An automated comparison with SpliceCheck found that this picture differs from a preview stored in its own file in one area, { $place }.
       *[other] An automated comparison with SpliceCheck found that this picture differs from a preview stored in its own file in { $count } areas, the largest { $place }.
    }
   *[no] { $count ->
        [one] An automated comparison with SpliceCheck found that this picture differs from another copy in one area, { $place }.
       *[other] An automated comparison with SpliceCheck found that this picture differs from another copy in { $count } areas, the largest { $place }.
    }
}

changed-unchanged-published = { $is_thumbnail ->
    [yes] An automated comparison with SpliceCheck found no difference between this picture and a preview stored in its own file, in the part that both show.
   *[no] An automated comparison with SpliceCheck found no difference between this picture and another copy, in the part that both show.
}
changed-unchanged-caveat = That does not rule out editing: both may come from a picture that was already edited, and a faint or tiny change can be missed.
changed-second-shot-published = An automated comparison with SpliceCheck suggests that this picture and the one it was compared with are two separate shots.
changed-second-shot-caveat = That is not certain: a picture that was reshaped in an editor can look the same.
changed-unrelated-published = An automated comparison with SpliceCheck could not match this picture with the one it was compared with.
changed-unrelated-caveat = That does not rule out that a small piece of one was used in the other.
