classifier-headline-chance = Ein Lehrstück, keine Einschätzung: In seinen Tests war dieser Klassifikator nicht besser als ein Münzwurf.
classifier-headline-untested = Ein Lehrstück, keine Einschätzung: Dieses Modell wurde an zu wenigen Fotos getestet.
classifier-headline-unfamiliar = Keine zweite Meinung: Dieses Foto gleicht nicht denen, aus denen der Klassifikator gelernt hat.
classifier-headline-leaky = Keine zweite Meinung: Dieses Modell hat womöglich die Speicherart der Dateien gelernt und nicht Montagen.
classifier-lesson = Die Methode verdichtet die Textur des ganzen Fotos zu einer Zahl, die keine Wahrscheinlichkeit ist: hier { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Ihre Studie nimmt eine solche Zahl als Urteil. Stützen Sie darauf nie eine Anschuldigung oder eine Entwarnung.

classifier-spliced = Montiert
classifier-not_spliced = Nicht montiert
classifier-leans-spliced = { $slightly ->
    [yes] Eine schwache zweite Meinung: Sie neigt leicht zu „montiert“.
   *[no] Eine schwache zweite Meinung: Sie neigt zu „montiert“.
}
classifier-leans-not_spliced = { $slightly ->
    [yes] Eine schwache zweite Meinung: Sie neigt leicht zu „nicht montiert“.
   *[no] Eine schwache zweite Meinung: Sie neigt zu „nicht montiert“.
}
classifier-caveat = Der Klassifikator beurteilt die Textur des ganzen Fotos und kann nicht zeigen, wo eine Bearbeitung liegt. Stützen Sie auf diese Meinung nie eine Anschuldigung oder eine Entwarnung.

classifier-record = { $tests ->
    [own] Bei den eigenen Testfotos dieses Modells, zur Hälfte Fälschungen, stimmte ein solches Ergebnis in etwa { $tenths } von 10 Fällen.
    [any] Bei Fassungen aller Art, zur Hälfte Fälschungen, stimmte ein solches Ergebnis in etwa { $tenths } von 10 Fällen.
   *[band] Bei Fassungen wie dieser, zur Hälfte Fälschungen, stimmte ein solches Ergebnis in etwa { $tenths } von 10 Fällen.
}
classifier-record-measured = { $side ->
    [spliced] { classifier-record } Wo Fälschungen seltener sind, ist es öfter falsch.
   *[not_spliced] { classifier-record }
}
classifier-record-chance = { classifier-record } Ein Münzwurf könnte genauso gut sein.
classifier-record-untested = Zu wenige Testfotos hatten ein solches Ergebnis, um zu sagen, wie oft es stimmt.
classifier-record-unfamiliar = Seine Zahl bedeutet hier nichts.
classifier-record-leaky = In seinen Trainingsdaten verrät die Speicherart einer Datei ihre Klasse. Seine Tests sagen daher nichts darüber, wie oft es richtig liegt. Speichern Sie beide Klassen gleich, und trainieren Sie erneut.
classifier-record-unvetted = Dieses Modell stammt aus einer früheren Version, die nicht festhielt, ob die Speicherart seiner Fotos deren Klasse verriet. Trainieren Sie es erneut, um zu erfahren, wie oft es richtig liegt.

classifier-no-stand-in = Der Klassifikator ist zu schwach, um die Hauptprüfung zu ersetzen.
classifier-adds-nothing = Der Klassifikator trägt hier nichts bei. Halten Sie sich an die Hauptprüfung.
classifier-beside-signs_of_editing = { $side ->
    [spliced] Beide weisen in dieselbe Richtung, doch der Klassifikator ist zu schwach, um etwas zu bestätigen.
   *[not_spliced] Die beiden widersprechen sich. Der Klassifikator mittelt über das ganze Foto, wobei ein einzelner bearbeiteter Teil kaum auffällt. Halten Sie sich an die Hauptprüfung.
}
classifier-beside-nothing_found = { $side ->
    [spliced] Die beiden widersprechen sich. Der Klassifikator sieht nur die Gesamttextur, und die hängt von Motiv und Kompression weit stärker ab als von einer Bearbeitung. Halten Sie sich an die Hauptprüfung.
   *[not_spliced] Beide weisen in dieselbe Richtung, doch das ist keine Entwarnung für das Foto: Beide übersehen viele Bearbeitungen.
}

classifier-margin = Der Abstand der SVM beträgt { NUMBER($number, minimumFractionDigits: 2, maximumFractionDigits: 2) }; über 0 liegt die Seite „montiert“. Bei Bildern, die den Trainingsdaten ähneln, entspricht das einer Montage-Wahrscheinlichkeit von { $probability }.
classifier-test-own = In der Kreuzvalidierung dieses Modells stimmte ein Abstand mit diesem Vorzeichen bei { $right }.
classifier-test-any = In unserem Test an Fassungen aller Art stimmte ein Abstand mit diesem Vorzeichen bei { $right }. { classifier-test-photos }
classifier-test-band = In unserem Test der Gruppe „{ $copies }“ stimmte ein Abstand mit diesem Vorzeichen bei { $right }. { classifier-test-photos }
classifier-test-photos = Die Fälschungen wurden von Menschen erstellt und ins Netz gestellt, und jede Quelle lieferte ebenso viele unbearbeitete Fotos wie Fälschungen.

classifier-untouched = Unbearbeitet
classifier-this-photo = Dieses Foto
classifier-coin-toss = Münzwurf
classifier-curve = { $name } ({ NUMBER($auc, minimumFractionDigits: 2, maximumFractionDigits: 2) })
classifier-flagged = Markierte unbearbeitete Fotos
classifier-found = Gefundene Montagen
classifier-feature-mean = { $channel }-Mittelwert
classifier-feature-variance = { $channel }-Varianz
classifier-feature-skewness = { $channel }-Schiefe
classifier-feature-kurtosis = { $channel }-Kurtosis

classifier-photo-too-small = Dieses Foto ist zu klein für den Klassifikator, der Blöcke von { $block }×{ $block } Pixeln vergleicht. Suchen Sie eine größere Fassung.
classifier-make-anew = Erstellen Sie mit `splicecheck train` ein neues Modell.
classifier-model-damaged = Diese Modelldatei ist beschädigt. { classifier-make-anew }
classifier-model-foreign = Diese Datei ist kein Klassifikator-Modell von SpliceCheck. { classifier-make-anew }
classifier-model-too-large = Dieses Modell ist zu groß: Die Grenze liegt entpackt bei { $megabytes } MB. Trainieren Sie es mit weniger Fotos.
classifier-model-too-new = Dieses Modell hat die Formatversion { $version }, dieses SpliceCheck liest Versionen bis { $newest }. Aktualisieren Sie SpliceCheck.

classifier-title = Ganzes Foto einstufen
classifier-lead = Sehen Sie, wie eine veröffentlichte Methode die Textur eines Fotos misst und was das aussagt.
classifier-measuring = Textur wird gemessen
classifier-own-in-use = Das stammt von Ihrem eigenen Modell: { $name }
classifier-gauge = Anzeige: Die Nadel steht auf der Seite „{ $side }“

classifier-textures = Was der Klassifikator misst
classifier-textures-note = Die Textur jedes Quadrats von { $block }×{ $block } Pixeln: Die unruhigsten sind weiß. Das sind keine Verdachtskarten. Jede wird zu vier Zahlen verdichtet, zusammen die zwölf Merkmale des Artikels.
classifier-texture = Texturkarte: { $channel }
classifier-channel-Y = Helligkeit
classifier-channel-Cb = Blau–Gelb
classifier-channel-Cr = Rot–Grün

classifier-details = Details
classifier-method = Die Methode ist eine Support Vector Machine (SVM) mit 12 Merkmalen der verallgemeinerten k-Symbol-Whittaker-Funktion (GKSWF), in Helligkeit (Y), Blau–Gelb (Cb) und Rot–Grün (Cr). Ihre Zahl ist der Abstand zur Trennfläche der SVM.
classifier-extended = Dieses Modell ergänzt die 12 Merkmale des Artikels um { $count }: zu feineren und gröberen Details, zu Unterschieden benachbarter Quadrate und zu den schärfsten Kanten.
classifier-scatter = Dieses Foto unter den Trainingsfotos
classifier-scatter-note = Zwei der zwölf Merkmale. Wo sich beide Arten mischen, kann die Textur sie nicht unterscheiden.
classifier-axis-across = Waagerecht
classifier-axis-up = Senkrecht
classifier-roc = Treffer gegen Fehlalarme (ROC)
classifier-roc-note = Je näher eine Kurve der linken oberen Ecke kommt, desto besser. In Klammern steht die Fläche darunter (AUC): 1 ist perfekt. Aus diesen Fotos hat das Modell nicht gelernt.
classifier-set = { $name ->
    [own] Eigene Fotos, zurückgehalten
    [Contest] Wettbewerb
    [Viral] Viral
   *[other] { $name }
}
classifier-features = Die 12 Merkmale
classifier-column-feature = Merkmal
classifier-column-value = Wert
classifier-download = Merkmale speichern (CSV)

classifier-own = Eigenes Modell verwenden
classifier-own-advice = `splicecheck train FOLDER --out MODEL.npz` trainiert ein Modell mit Ihren eigenen Fotos. Es gilt nur auf dieser Seite und nur in Ihrem Tab.
classifier-own-file = Die Modelldatei (.npz)
classifier-own-drop = Zurück zum Standardmodell
