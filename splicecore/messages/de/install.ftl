install-no-manifest = In { $folder } fehlt { $manifest }. Prüfen Sie SPLICECHECK_MODELS, oder installieren Sie SpliceCheck neu.
install-unlisted = { $manifest } führt { $file } nicht auf. Installieren Sie SpliceCheck neu.
install-altered = { $file } fehlt oder ist nicht die Datei, die { $manifest } aufführt. Installieren Sie SpliceCheck neu.
install-other-release = { $file } stammt aus einer anderen Version. Installieren Sie SpliceCheck neu.
