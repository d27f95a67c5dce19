install-no-manifest = У { $folder } немає { $manifest }. Перевірте SPLICECHECK_MODELS або перевстановіть SpliceCheck.
install-unlisted = У { $manifest } не вказано { $file }. Перевстановіть SpliceCheck.
install-altered = Файлу { $file } немає, або це не той файл, який вказано в { $manifest }. Перевстановіть SpliceCheck.
install-other-release = { $file } походить з іншого випуску. Перевстановіть SpliceCheck.
