examples-tower-title = Am Startplatz
examples-tower-truth = In dieses Beispiel haben wir etwas eingefügt.
examples-tower-lesson = Der Bison stammt aus einem anderen Foto, und die Prüfung umrandet ihn. Sie sagt, wo die Pixel abweichen, nicht, wer sie verändert hat oder warum.

examples-volcano-title = Dampf an einem Vulkan
examples-volcano-truth = Wir haben einen Teil dieses Beispiels an eine zweite Stelle darin kopiert.
examples-volcano-lesson = Die Dampffahnen in der Mitte sind eine Kopie derer rechts. Die Prüfung umrandet beide, da sie nicht sagen kann, welche zuerst da waren. Unter beiden liegen dieselben Steine.

examples-pier-title = Eine verfallene Seebrücke
examples-pier-truth = Wir haben dieses Beispiel bearbeitet und die Fassung von vorher aufbewahrt.
examples-pier-lesson = Ein eingestürzter Teil der Seebrücke wurde aus dem Wasser wegretuschiert. Diese Fassung allein erlaubt der Prüfung keine Aussage, doch neben der früheren fällt die Änderung sofort auf. Suchen Sie immer nach einer früheren Fassung.

examples-post-title = Ein Post aus Berlin
examples-post-truth = Wir haben diesen Post erfunden und sein Foto unbearbeitet gelassen.
examples-post-lesson = Die Prüfung lässt den Text aus, liest nur das Foto und kann bei einer solchen Fassung keine Aussage treffen. Falsch ist der Post trotzdem: Das Foto ist von 2005. Die Prüfung kann nicht wissen, wann oder wo ein Foto entstand. Suchen Sie daher nach früheren Fassungen.

examples-rocket-title = Eine Rakete auf der Rampe
examples-rocket-truth = Wir haben dieses Beispiel bearbeitet und seine KI-Kennzeichnung selbst geschrieben.
examples-rocket-lesson = Rechts wurde ein Mast aus dem Himmel wegretuschiert. KI war nicht im Spiel: Die Kennzeichnung führt nur vor, was KI-Radierer schreiben. Die Pixel zeigen nichts, die Kennzeichnung verrät es. Jeder kann sie hinzufügen oder entfernen, ihr Fehlen beweist also nichts.

examples-skyline-title = Hochhäuser von oben
examples-skyline-truth = Wir haben dieses Beispiel von einer KI nach einem Foto neu zeichnen lassen.
examples-skyline-lesson = Es sieht aus wie das ursprüngliche Foto, doch jedes Pixel stammt von einem Bildgenerator, dessen feine Spur SpliceCheck gelernt hat. Sehen Sie genau hin: Die Fenster sind zerlaufen. Chatbots zeichnen sauberer nach und bleiben meist unerkannt.

examples-festival-title = Publikum auf einem Festival
examples-festival-truth = Dieses Beispiel ist unbearbeitet.
examples-festival-lesson = Die dunklen Köpfe wirken ausgeschnitten und die Trommeln kopiert, doch nichts wurde verändert, und die Prüfung findet nichts. Ein seltsames Aussehen ist kein Anzeichen für eine Bearbeitung.

examples-storm-title = Gewitter über der Stadt
examples-storm-truth = In dieses Beispiel haben wir etwas eingefügt, und die Prüfung übersieht es.
examples-storm-lesson = Der Blitz stammt aus einem anderen Foto. Er ist dünn und weich eingeblendet, und das Bild wurde danach verkleinert und komprimiert, wie es ein Messenger tut. Nichts zu finden ist bei keinem Foto eine Entwarnung.

examples-stream-title = Waldbach
examples-sunset-title = Sonnenuntergang vom Gipfel
examples-dogs-title = Zwei Hunde am Fenster

examples-credit = Bildnachweis
