origin-headline-generated = Diese Datei gibt an, von KI erzeugt worden zu sein.
origin-headline-ai_edited = Diese Datei gibt an, mit KI bearbeitet worden zu sein.
origin-headline-composite = Diese Datei gibt an, aus mehreren Bildern zusammengesetzt zu sein.
origin-headline-computer_made = Diese Datei gibt an, am Computer entstanden zu sein, nicht mit einer Kamera.
origin-headline-screen_capture = Diese Datei gibt an, ein Screenshot zu sein.

origin-signature-trusted = Die Angabe ist signiert, und der Signierer steht auf der C2PA-Vertrauensliste.
origin-signature-valid = Die Angabe ist signiert und intakt, aber der Name des Signierers ließ sich nicht bestätigen.
origin-signature-expired = Die Angabe ist signiert und intakt, aber das Zertifikat des Signierers ist abgelaufen.
origin-signature-unverifiable = Die Angabe wurde signiert, aber ihre Content Credentials ließen sich nicht überprüfen. Sie gilt daher als unsigniert.
origin-signature-broken = Die Angabe wurde signiert, aber ihre Content Credentials sind ungültig. Sie gilt daher als unsigniert.
origin-signature-absent = Die Angabe ist nicht signiert: Sie steht in Metadaten, die jeder schreiben kann.

origin-no-label = In dieser Datei wurde keine KI-Kennzeichnung gefunden.
origin-no-label-read = In dieser Datei wurde keine KI-Kennzeichnung gefunden, aber ein Teil ihrer Metadaten war nicht lesbar.

origin-particular-tool = Werkzeug:
origin-particular-model = Modell:
origin-particular-parts = Darin eingesetzt:
origin-particular-signer = Signiert von:
origin-summary-tool = Werkzeug: { $tool }.
origin-summary-signer = Signiert von: { $signer }.

origin-in-turn = { $before } { $after }
