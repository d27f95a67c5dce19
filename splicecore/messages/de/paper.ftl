paper-prefer-gu = Besser für ein kleines Objekt: Es lernt, was hier üblich ist, und markiert, was abweicht.
paper-prefer-gg = Besser, wenn ein großer Teil fremd sein könnte: Es teilt das Foto in zwei Gruppen.
paper-blind-caveat = Beide Modelle reagieren auf das Motiv, etwa Himmel neben Laub. Eine helle Stelle allein ist daher kein Anzeichen für Bearbeitung. Sie legen nahe, wo Sie hinsehen sollten. Ob etwas vorliegt, sagt nur die Hauptprüfung.

paper-blind-agrees = Diese Karte umrandet weitgehend dieselbe Stelle wie die Hauptprüfung.
paper-blind-partly = Diese Karte stimmt nur teilweise mit der Hauptprüfung überein.
paper-blind-unmatched = Nichts ist umrandet: Diese Karte hebt nicht hervor, was die Hauptprüfung gefunden hat.
paper-blind-nothing_found = Nichts ist umrandet, weil die Hauptprüfung keinen Bereich markiert hat.
paper-blind-only_clones = Nichts ist umrandet: Diese Karte erkennt keinen Teil, der innerhalb eines Fotos kopiert wurde.
paper-blind-cannot_assess = Nichts ist umrandet, weil die Hauptprüfung die Pixel dieser Datei nicht auswerten kann.

paper-why-agrees = { $count ->
    [one] Die Umrandung ist die beste Annäherung der Karte an Bereich { $numbers }.
   *[other] Die Umrandung ist die beste Annäherung der Karte an die Bereiche { $numbers }.
}
paper-why-partly = { paper-why-agrees } Wo beide abweichen, halten Sie sich an die Hauptprüfung, die mehr Spuren abwägt.
paper-why-unmatched = { $count ->
    [one] Die Hauptprüfung wägt mehr Spuren ab, und ihr Befund zu Bereich { $numbers } bleibt bestehen.
   *[other] Die Hauptprüfung wägt mehr Spuren ab, und ihr Befund zu den Bereichen { $numbers } bleibt bestehen.
}
paper-why-nothing_found = Jedes Foto hat auf einer solchen Karte hellere Stellen. Sie zu umranden würde auch unbearbeitete Fotos verdächtigen. Das schließt eine Bearbeitung nicht aus.
paper-why-only_clones = Die Hauptprüfung hat Teile gefunden, die sich wiederholen, und dieser Befund bleibt bestehen. Eine Kopie aus demselben Foto trägt das Muster derselben Kamera, und nur das vergleicht eine solche Karte.
paper-why-cannot_assess = Die Karte wird gezeigt, aber es gibt zu wenige Spuren, um zu sagen, was sie bedeutet.
paper-clones-unseen = Die gefundenen wiederholten Teile kann die Karte nicht erkennen.
paper-blind-worth = Diese Karte folgt der Hauptprüfung und ist daher keine zweite Meinung.

paper-own-outline = { $count ->
    [0] Bei Ihrer Schwelle ist nichts umrandet.
   *[other] Bei Ihrer Schwelle umrandet die Karte { $share } des Fotos.
}
paper-own-worth = Das ist Ihre Wahl, kein Befund: Bei dieser Schwelle gibt es auch bei etwa { $hundredths } von 100 unbearbeiteten Fotos eine Umrandung.

paper-box-pasted = Dieser Rahmen enthält eine Stelle, die eingefügt worden sein könnte.
paper-box-cloned = Dieser Rahmen enthält eine Stelle, die auch anderswo im Foto vorkommt.
paper-box-differs = Dieser Rahmen weicht stärker vom Rest ab, als es unbearbeitete Stellen gewöhnlich tun.
paper-box-nothing_found = In diesem Rahmen wurde nichts gefunden.
paper-box-cannot_tell = Die Pixel erlauben keine Aussage zu diesem Rahmen: In einer Fassung wie dieser tun sie das selten.
paper-box-cannot_assess = Die Pixel erlauben keinerlei Aussage zu diesem Rahmen.
paper-box-touches = { $count ->
    [one] Dieser Rahmen berührt nur den Rand von Bereich { $numbers }.
   *[other] Dieser Rahmen berührt nur den Rand der Bereiche { $numbers }.
}

paper-reason-pasted = { $count ->
    [one] Er enthält Bereich { $numbers } der Hauptprüfung ganz oder teilweise.
   *[other] Er enthält die Bereiche { $numbers } der Hauptprüfung ganz oder teilweise.
}
paper-reason-cloned = { $count ->
    [one] Die Hauptprüfung hat einen Zwilling von Bereich { $numbers } gefunden.
   *[other] Die Hauptprüfung hat Zwillinge der Bereiche { $numbers } gefunden.
} Die Karte des Rahmens kann das nicht erkennen, da eine Kopie aus demselben Foto das Muster derselben Kamera trägt.
paper-reason-nothing_found = { $references ->
    [0] Alle Spuren im Rahmen wurden abgewogen und mit dem Rest des Fotos verglichen.
    [one] Alle Spuren im Rahmen wurden abgewogen und mit Ihrem Referenzfoto verglichen.
   *[other] Alle Spuren im Rahmen wurden abgewogen und mit Ihren Referenzfotos verglichen.
}
paper-reason-differs = { paper-reason-nothing_found } Die Hauptprüfung hat hier keinen Bereich markiert: Sie durchsucht das ganze Foto und verlangt daher stärkere Spuren als die Frage nach einer einzelnen Stelle. Nehmen Sie dies als schwächeren Hinweis.
paper-reason-cannot_assess = Die Hauptprüfung hat hier sonst nichts ausgewertet: Der Rahmen liegt auf einem Logo, auf Schrift, außerhalb des Fotos oder dort, wo es zu wenige Details gibt.
paper-stands-touched = { $count ->
    [one] Der Befund der Hauptprüfung zu Bereich { $numbers } bleibt bestehen: Rahmen Sie ihn zum Testen ganz ein.
   *[other] Der Befund der Hauptprüfung zu den Bereichen { $numbers } bleibt bestehen: Rahmen Sie zum Testen einen davon ganz ein.
}
paper-stands-outside = { $count ->
    [one] Der Befund der Hauptprüfung zu Bereich { $numbers } bleibt bestehen: Der Bereich liegt außerhalb dieses Rahmens.
   *[other] Der Befund der Hauptprüfung zu den Bereichen { $numbers } bleibt bestehen: Sie liegen außerhalb dieses Rahmens.
}
paper-stands-inside = { $count ->
    [one] Er enthält Bereich { $numbers } der Hauptprüfung, und dieser Befund bleibt bestehen.
   *[other] Er enthält die Bereiche { $numbers } der Hauptprüfung, und dieser Befund bleibt bestehen.
}

paper-no-clearance = Das schließt eine Bearbeitung nicht aus.
paper-worth-pasted = Das ist der Befund der Hauptprüfung selbst und daher keine zweite Meinung.
paper-worth-cloned = { paper-worth-pasted }
paper-worth-differs = Bei etwa { $hundredths } von 100 Rahmen um Dinge und Himmel in unbearbeiteten Fotos gibt es einen Fehlalarm. Bei einem Rahmen auf einer hellen Stelle einer Karte oder beim besten von vielen Versuchen geschieht das öfter.
paper-worth-nothing_found = { paper-no-clearance } Rechnen Sie damit, dass ein gut gesetzter Rahmen etwa { $tenths } von 10 Bearbeitungen aus dem Netz bestätigt, in verkleinerten oder neu komprimierten Fassungen weniger.
paper-worth-cannot_tell = Das schließt eine Bearbeitung nicht aus: Die meisten bleiben in einer solchen Fassung unbemerkt. Suchen Sie eine bessere.
paper-worth-cannot_assess = Es gelten keine Fehlerquoten, weil keine Antwort gegeben wurde.

paper-details-scale = Der höchste Wert der Karte ist { NUMBER($peak, minimumFractionDigits: 2, maximumFractionDigits: 2) }, ihre Standardschwelle { NUMBER($threshold, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Auf ihrer Skala ist 0 eine typische Stelle und 1 ein Wert, den unbearbeitete Fotos selten erreichen.
paper-details-agreement = Ihre Umrandung stimmt mit der der Prüfung bestenfalls zu { NUMBER($agreement, minimumFractionDigits: 2, maximumFractionDigits: 2) } überein. Dabei ist 0 nicht besser, als alles zu markieren, und 1 volle Übereinstimmung.
paper-details-evidence = Die Spuren im Rahmen erreichen den Wert { NUMBER($score, minimumFractionDigits: 2, maximumFractionDigits: 2) }; über 0 gilt er als abweichend.
paper-details-tests = In unseren Tests an Bearbeitungen aus dem Netz bestätigte der Rahmen { $found }. Bei Rahmen in unbearbeiteten Fotos schlug der Test bei { $alarms } an.

paper-too-little-grain = Zu wenig von diesem Bild hat auswertbares Kamerarauschen: Das meiste ist schwarz, überbelichtet oder einfarbig. Suchen Sie eine größere oder bessere Fassung.
paper-no-trace = Dieses Foto ist fast überall übersättigt und hat daher keine Kameraspur. Vergleichen Sie nach Rauschmuster, oder nehmen Sie ein anderes Foto.
paper-needs-box = Die Methode box braucht einen Rahmen: links, oben, Breite und Höhe, in Pixeln.
paper-box-too-small = Der Rahmen ist für eine Beurteilung zu klein. Jede Seite braucht mindestens { $side } Pixel.
paper-box-too-large = Der Rahmen lässt zu wenig vom Foto übrig, um daraus zu lernen. Ziehen Sie einen kleineren nur um den fraglichen Teil, oder fügen Sie Referenzfotos derselben Kamera hinzu.
paper-box-without-grain = Die Stelle im Rahmen ist schwarz, überbelichtet, einfarbig oder übersättigt und hat daher kein auswertbares Kamerarauschen. Ziehen Sie den Rahmen um eine Stelle mit mehr Details.
paper-reference-in-specks = Ein Referenzfoto hat Kamerarauschen nur an verstreuten Flecken. Nehmen Sie ein anderes.
paper-reference-without-trace = Ein Referenzfoto ist fast überall übersättigt und hat daher keine Kameraspur. Vergleichen Sie nach Rauschmuster, oder nehmen Sie ein anderes Foto.
paper-reference-too-small = { $number ->
    [0] Es ist zu klein, um daraus zu lernen ({ $width }×{ $height } Pixel; jede Seite braucht mindestens { $side }).
   *[other] Referenzfoto { $number } ist zu klein, um daraus zu lernen ({ $width }×{ $height } Pixel; jede Seite braucht mindestens { $side }).
}
paper-reference-blank = { $number ->
    [0] Es ist leer oder fast ganz schwarz, überbelichtet, transparent oder einfarbig und hat daher kein Kamerarauschen, aus dem sich lernen ließe.
   *[other] Referenzfoto { $number } ist leer oder fast ganz schwarz, überbelichtet, transparent oder einfarbig und hat daher kein Kamerarauschen, aus dem sich lernen ließe.
}
