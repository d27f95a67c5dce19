## The folder of models is not as it was installed

install-no-manifest = { $folder } has no { $manifest }. Check SPLICECHECK_MODELS, or install SpliceCheck again.
install-unlisted = { $manifest } does not list { $file }. Install SpliceCheck again.
install-altered = { $file } is missing, or is not the file that { $manifest } lists. Install SpliceCheck again.
install-other-release = { $file } is from another release. Install SpliceCheck again.
