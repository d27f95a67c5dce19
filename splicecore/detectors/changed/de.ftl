changed-title = Die andere Fassung
changed-caveat = Das zeigt nicht, welche Fassung zuerst da war oder warum sie sich unterscheiden: Die Ursache kann eine Bearbeitung, ein hinzugefügtes Logo oder eine zweite Aufnahme sein.
changed-published = { $is_thumbnail ->
    [yes] { $count ->
        [one] Ein automatischer Vergleich mit SpliceCheck ergab, dass dieses Bild an einer Stelle, { $place }, von einem Vorschaubild in seiner eigenen Datei abweicht.
       *[other] Ein automatischer Vergleich mit SpliceCheck ergab, dass dieses Bild an { $count } Stellen von einem Vorschaubild in seiner eigenen Datei abweicht; die größte liegt { $place }.
    }
   *[no] { $count ->
        [one] Ein automatischer Vergleich mit SpliceCheck ergab, dass dieses Bild an einer Stelle, { $place }, von einer anderen Fassung abweicht.
       *[other] Ein automatischer Vergleich mit SpliceCheck ergab, dass dieses Bild an { $count } Stellen von einer anderen Fassung abweicht; die größte liegt { $place }.
    }
}

changed-unchanged-published = { $is_thumbnail ->
    [yes] Ein automatischer Vergleich mit SpliceCheck fand in dem Teil, den beide zeigen, keinen Unterschied zwischen diesem Bild und einem Vorschaubild in seiner eigenen Datei.
   *[no] Ein automatischer Vergleich mit SpliceCheck fand in dem Teil, den beide zeigen, keinen Unterschied zwischen diesem Bild und einer anderen Fassung.
}
changed-unchanged-caveat = Das schließt eine Bearbeitung nicht aus: Beide könnten auf ein bereits bearbeitetes Bild zurückgehen, und eine schwache oder winzige Änderung kann übersehen werden.
changed-second-shot-published = Ein automatischer Vergleich mit SpliceCheck deutet darauf hin, dass dieses Bild und das Vergleichsbild zwei getrennte Aufnahmen sind.
changed-second-shot-caveat = Sicher ist das nicht: Ein in einem Bildprogramm verformtes Bild kann genauso aussehen.
changed-unrelated-published = Ein automatischer Vergleich mit SpliceCheck konnte dieses Bild dem Vergleichsbild nicht zuordnen.
changed-unrelated-caveat = Das schließt nicht aus, dass ein kleines Stück des einen im anderen verwendet wurde.
