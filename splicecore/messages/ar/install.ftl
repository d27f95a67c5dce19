install-no-manifest = لا يوجد { $manifest } في { $folder }. تحقق من SPLICECHECK_MODELS، أو أعد تثبيت SpliceCheck.
install-unlisted = لا يرد { $file } في { $manifest }. أعد تثبيت SpliceCheck.
install-altered = الملف { $file } مفقود، أو ليس الملف الوارد في { $manifest }. أعد تثبيت SpliceCheck.
install-other-release = الملف { $file } من إصدار آخر. أعد تثبيت SpliceCheck.
