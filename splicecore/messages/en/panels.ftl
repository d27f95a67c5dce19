panels-name = Photo { $letter }
panels-overlay = Logo or lettering
panels-as-one = The whole picture was checked as one photo, by choice.
panels-cropped = { $by_hand ->
    [yes] { $count ->
        [one] The crop was set by hand, and only that part of the picture was checked.
       *[other] { $count } photos were cropped by hand, and each was checked on its own.
    }
   *[no] { $count ->
        [one] This picture holds one photo, as a screenshot or a meme does. Only the photo was checked, not the text or anything else around it. Such a copy is often resized, so an edit shows less than in the photo's own file.
       *[other] This picture holds { $count } photos, and each was checked on its own. Nothing here says that they were taken at the same place or time.
    }
}
panels-unassessed = { $count ->
    [one] One of them is too small, too blank or mainly text, so the answer leaves it out.
   *[other] { $count } of them are too small, too blank or mainly text, so the answer leaves them out.
}
panels-overlays = What looks like a logo or lettering laid over the photo is no finding, and what it covers was not checked.

# A panel's result is no answer, which only the whole picture gets.
panels-result-inconsistent = A region is marked
panels-result-nothing_found = No region is marked
panels-result-cannot_assess = Too poor to assess
panels-place = { $name } { $box }: { $result }.
panels-overlay-place = { panels-overlay } { $box }.
