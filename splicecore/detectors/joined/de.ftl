joined-title = Zwei Bilder zusammengefügt
joined-says = Bilder scheinen entlang einer geraden Linie ohne Abstand aneinanderzustoßen.
joined-caveat = So entsteht eine Collage, aber auch eine Montage: Wird dies als eine Szene ausgegeben, suchen Sie nach jedem Teil einzeln.
joined-as-one = { $stands_out ->
    [yes] Auch als ein Foto geprüft, hebt sich ein Teil vom Rest ab, wie es in beiden Fällen wäre.
   *[no] Auch als ein Foto geprüft, hebt sich kein Teil ab.
}
