blind-title = Comparar dos modelos
blind-lead = Vea dónde cambia el patrón fino de una foto, según dos modelos publicados.
blind-fitting = Ajustando ambos modelos
blind-chart = { $title }: su mapa sobre la foto
blind-numbers = Los números están sobre las zonas del análisis principal.
blind-opacity = Opacidad del mapa
blind-threshold = Umbral de { $model }: cuanto más bajo, más delinea
blind-reset = Restablecer
blind-box = Recuadrar la zona mayor
blind-details = Detalles

blind-tool-zoom2d = Zoom
blind-tool-pan2d = Desplazar
blind-tool-zoomIn2d = Acercar
blind-tool-zoomOut2d = Alejar
blind-tool-resetScale2d = Restablecer ejes
