zip-split-it = Split it, or unpack it and run `splicecheck analyze` on the folder.
zip-too-many-files = This ZIP holds more than { $limit } files. { zip-split-it }
zip-too-large = This ZIP unpacks to more than { $limit } GB. { zip-split-it }
zip-damaged = This ZIP is damaged or incomplete. Download it again, or make a new one.
zip-document = This kind of office document cannot be read. Save it as a Word or PowerPoint file, or ask for the photo's own file.
zip-empty = This ZIP holds no files.
zip-locked-file = This file is locked with a password. Unpack the ZIP first.
zip-unusual-file = This file is packed in an unusual way. Unpack the ZIP first.
zip-damaged-file = This file is damaged inside the ZIP. Download the ZIP again, or make a new one.

## What Windows writes a ZIP's names in, by the language of the computer that made it

zip-script-cp437 = English (United States)
zip-script-cp850 = Western European
zip-script-cp852 = Central European
zip-script-cp866 = Cyrillic
zip-script-cp737 = Greek
zip-script-cp857 = Turkish
zip-script-cp775 = Baltic
zip-script-cp720 = Arabic
zip-script-cp862 = Hebrew
zip-script-cp874 = Thai
zip-script-cp1258 = Vietnamese
zip-script-cp932 = Japanese
zip-script-cp936 = Chinese, simplified
zip-script-cp950 = Chinese, traditional
zip-script-cp949 = Korean
zip-script-utf-8 = Unicode
