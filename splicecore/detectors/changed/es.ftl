changed-title = La otra copia
changed-caveat = Eso no muestra qué copia fue la primera ni por qué difieren: la causa puede ser una edición, un logotipo añadido o una segunda toma.
changed-published = { $is_thumbnail ->
    [yes] { $count ->
        [one] Una comparación automática con SpliceCheck encontró que esta imagen difiere en un área, { $place }, de una vista previa guardada en su propio archivo.
       *[other] Una comparación automática con SpliceCheck encontró que esta imagen difiere en { $count } áreas de una vista previa guardada en su propio archivo; la mayor está { $place }.
    }
   *[no] { $count ->
        [one] Una comparación automática con SpliceCheck encontró que esta imagen difiere de otra copia en un área, { $place }.
       *[other] Una comparación automática con SpliceCheck encontró que esta imagen difiere de otra copia en { $count } áreas; la mayor está { $place }.
    }
}

changed-unchanged-published = { $is_thumbnail ->
    [yes] Una comparación automática con SpliceCheck no encontró diferencias entre esta imagen y una vista previa guardada en su propio archivo, en la parte que ambas muestran.
   *[no] Una comparación automática con SpliceCheck no encontró diferencias entre esta imagen y otra copia, en la parte que ambas muestran.
}
changed-unchanged-caveat = Eso no descarta una edición: ambas pueden proceder de una imagen que ya estaba editada, y un cambio leve o diminuto puede pasar inadvertido.
changed-second-shot-published = Una comparación automática con SpliceCheck sugiere que esta imagen y aquella con la que se comparó son dos tomas distintas.
changed-second-shot-caveat = No es seguro: una imagen deformada en un editor puede verse igual.
changed-unrelated-published = Una comparación automática con SpliceCheck no pudo emparejar esta imagen con aquella con la que se comparó.
changed-unrelated-caveat = Eso no descarta que un trozo pequeño de una se haya usado en la otra.
