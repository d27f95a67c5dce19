conclusion-outcome-edited = La imagen fue editada.
conclusion-outcome-ai = La imagen fue creada o modificada con IA.
conclusion-outcome-miscaptioned = La imagen no muestra lo que se afirma.
conclusion-outcome-supported = Nuestras verificaciones respaldan lo que se afirma.
conclusion-outcome-unresolved = No pudimos aclararlo.
conclusion-by = Conclusión de { $name }, { DATETIME($date, dateStyle: "long") }
conclusion-unsigned = Conclusión del periodista (sin firmar)
conclusion-none = El periodista no ha indicado ninguna conclusión.
conclusion-software = Lo que encontró el programa
conclusion-own-mark = Marca propia { $letter }
conclusion-struck = { $number }: descartada
conclusion-dismissed-region = Se descartó: zona { $number } ({ $title })
conclusion-dismissed-sign = Se descartó: { $title }
conclusion-dismissed-earlier = Se descartó: una marca de un análisis anterior
conclusion-dismissed-count = { $count ->
    [one] El periodista descartó una de las marcas del programa.
   *[other] El periodista descartó { $count } de las marcas del programa.
}
conclusion-marks = Marcas descartadas o añadidas
conclusion-mark = Marca
conclusion-reason = Motivo

conclusion-choose = ¿Qué concluye usted?
conclusion-outcome-open = Aún sin decidir
conclusion-regions = { $count ->
    [one] Zona { $numbers } ({ $title })
   *[other] Zonas { $numbers } ({ $title })
}
conclusion-why-dismiss = Motivo para descartar: { $mark }
conclusion-why-dismiss-hint = Por ejemplo: un adhesivo en la ventana
conclusion-dismiss = Descartar
conclusion-needs-reason = Indique primero un motivo. Queda en el registro.
conclusion-take-back = Deshacer
conclusion-add-mark = Añadir una marca propia
conclusion-remark = ¿Qué ve ahí?
conclusion-add = Añadir esta marca
conclusion-place = Haga clic en el lugar de la imagen, o mueva la marca con las teclas de flecha.
conclusion-new-mark = Nueva marca
conclusion-width = Ancho
conclusion-height = Alto
conclusion-name = Su nombre
conclusion-sign = Firmar
conclusion-needs-conclusion = Elija o escriba una conclusión, e indique su nombre.
conclusion-signature-stale = La conclusión, la afirmación o una marca cambió después de la firma. Vuelva a firmar.
conclusion-save = Guardar el caso para un colega
conclusion-save-why = Un caso guardado contiene sus notas y los archivos tal como llegaron, con su ubicación y sus nombres. Para abrirlo, suéltelo aquí como una foto.
