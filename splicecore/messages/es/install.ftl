install-no-manifest = { $folder } no contiene { $manifest }. Revise SPLICECHECK_MODELS, o vuelva a instalar SpliceCheck.
install-unlisted = { $manifest } no incluye { $file }. Vuelva a instalar SpliceCheck.
install-altered = { $file } falta, o no es el archivo que indica { $manifest }. Vuelva a instalar SpliceCheck.
install-other-release = { $file } es de otra versión. Vuelva a instalar SpliceCheck.
