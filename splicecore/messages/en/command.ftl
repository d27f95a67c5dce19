## Help

command-about = Shows whether a picture has signs of editing or of AI, and where. With no command, it opens the app.
command-commands = commands
command-host = address to listen on (default: this computer only; 0.0.0.0 serves a room)
command-port = default: the first free one from 8501 up
command-base-url-path = URL prefix, behind a reverse proxy
command-appendix = add every map and the classifier's call to a report
command-train = fit the classifier on photos of your own

command-analyze = check files and folders without the app
command-analyze-about = Checks photos, and folders with all their sub-folders.
command-analyze-paths = a photo, a video, a document, a folder, or *.jpg
command-analyze-method = check (default) gives a verdict; gu, gg and box give one of Splicebuster's maps
command-analyze-box = the area to test, in upright pixels
command-analyze-json = print one JSON object per line, one per picture
command-analyze-csv = write a table with one row per picture
command-analyze-maps = write each photo's map and mask as PNG
command-analyze-reports = write an HTML report for each photo
command-analyze-location = put location, names and captions in the reports
command-analyze-thumbnails = let the reports show a file's own thumbnails
command-analyze-jobs = photos at a time (default: one per core)
command-analyze-exit-codes =
    exit codes:
      0    every file was analysed, whatever its verdict
      1    the run finished, but some file has an error
      2    wrong usage, or no photos found; nothing was written
      3    stopped early: an output could not be written, or a worker ran out of memory
      130  interrupted
    After 3 and 130, the rows and files that were finished are kept.

command-compare = show what changed between two copies of a picture
command-compare-about = Aligns two copies of a picture, and says where they differ.
command-compare-photo = the copy in whose pixels regions are given
command-compare-other = another copy
command-compare-json = print one JSON object
command-compare-report = write A's HTML report, with the comparison
command-compare-exit-codes = It exits with 0 whatever the verdict, and with 1 if a file cannot be compared.

## Wrong usage

command-options-before-train = train takes no options in front of it
command-box-and-method = --method box and --box L,T,W,H go together
command-not-a-box = '{ $text }' is not four whole numbers: left,top,width,height, such as 120,80,300,200
command-empty-box = the width and the height must be above zero
command-not-a-count = '{ $text }' is not a whole number from 1 up
command-not-a-port = '{ $text }' is not a port from 1 to 65535
command-no-photos = found no photos there
command-output-is-input = { $path } is an input and would be overwritten. Write elsewhere
command-not-a-table = --csv names { $path }, which is no table of an earlier run. Give it a new name, such as results.csv
command-not-a-report = --report names { $path }, which is no earlier report. Give it a new name, such as report.html

## A run that stops. A $cause may be in the operating system's words.

command-interrupted = splicecheck: interrupted. What was finished has been kept.
command-stopped = splicecheck: { $cause }. What was finished has been kept.
command-cannot-write = cannot write { $path }: { $cause }
command-standard-output = the standard output
command-table-in-use = another run is writing it. Give --csv another name
command-worker-lost = the system ended a worker, most likely for lack of memory. Try --jobs 1
command-about-file = { $file }: { $cause }

## Results

# The progress bar's unit, as in "2.1photo/s".
command-unit = photo
command-passed-over = { $count ->
        [one] Passed over { $count } file of another kind.
       *[other] Passed over { $count } files of other kinds.
    }
command-table-kept = No photo was found, so the earlier table { $path } is left as it was.
command-error = { $file }: error: { $cause }
command-verdict = { $verdict ->
        [changed] changed
        [unchanged] unchanged
       *[unrelated] unrelated
    }
command-region = region { $number }: { $left },{ $top },{ $width },{ $height }
command-copy-of = Shows the same picture as { $file }
command-copy = { $title }: { $file }, { $about }
command-total = { $kind }: { $count }
command-total-analysed = analysed
command-total-errors = error
# $kind is the value of the field "declared".
command-total-declared = declared { $kind }
command-total-copies = copies of an earlier file
command-language = the language of sentences and reports, with any command
command-public-url = the address that visitors open, behind a proxy or on a hosting platform
command-not-a-url = '{ $text }' is not an address such as https://tools.example.org/splicecheck
command-short-password = { $name } is too short. The least number of characters is { $least }
