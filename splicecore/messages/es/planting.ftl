planting-would-show = Una parte pegada de estos tamaños probablemente se notaría aquí.
planting-might-show = Una parte pegada podría notarse aquí o no, así que “sin hallazgos” dice poco.
planting-would-not-show = Una parte pegada probablemente no se notaría aquí, así que “sin hallazgos” no dice casi nada.
planting-cannot-assess = El análisis no puede evaluar este archivo, así que en él no se notaría ninguna parte pegada. Busque una copia mejor.

planting-running = Colocando parches de ensayo
planting-count = El análisis detectó { $found } de los { $total } parches que colocamos en copias de esta foto.
planting-picture = Los lugares de los parches de ensayo
planting-caption = Dónde se colocaron los parches de ensayo, de uno en uno. Estos recuadros no son hallazgos.
planting-patch = Parche
planting-size = Tamaño
planting-result = Resultado
planting-found = Detectado
planting-missed = No detectado
planting-method = Cada parche funde detalle de otra foto. Después, la copia entera pasa por todos los guardados que muestra este archivo y recibe el mismo análisis. Un falsificador hábil puede hacerlo mejor que estos parches, y reducir la foto después oculta más.
