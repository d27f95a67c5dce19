install-no-manifest = { $folder } não contém { $manifest }. Confira SPLICECHECK_MODELS, ou instale o SpliceCheck de novo.
install-unlisted = { $manifest } não lista { $file }. Instale o SpliceCheck de novo.
install-altered = { $file } não existe, ou não é o arquivo que { $manifest } lista. Instale o SpliceCheck de novo.
install-other-release = { $file } é de outra versão. Instale o SpliceCheck de novo.
