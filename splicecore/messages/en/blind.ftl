### The page "Compare two models".

blind-title = Compare two models
blind-lead = See where two published models find that a photo's fine pattern changes.
blind-fitting = Fitting both models
blind-chart = { $title }: its map over the photo
blind-numbers = The numbers stand over the main check's regions.
blind-opacity = Map opacity
blind-threshold = Threshold of { $model }: lower outlines more
blind-reset = Reset
blind-box = Box the largest region
blind-details = Details

blind-tool-zoom2d = Zoom
blind-tool-pan2d = Pan
blind-tool-zoomIn2d = Zoom in
blind-tool-zoomOut2d = Zoom out
blind-tool-resetScale2d = Reset axes
