install-no-manifest = { $folder } ne contient pas { $manifest }. Vérifiez SPLICECHECK_MODELS, ou réinstallez SpliceCheck.
install-unlisted = { $manifest } ne mentionne pas { $file }. Réinstallez SpliceCheck.
install-altered = { $file } est absent, ou n’est pas le fichier que mentionne { $manifest }. Réinstallez SpliceCheck.
install-other-release = { $file } vient d’une autre version. Réinstallez SpliceCheck.
