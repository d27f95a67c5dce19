cloned-title = Wiederholte Teile
cloned-fakes = Fotos mit wiederholtem Teil
cloned-says = { $parts ->
    [one] { $times ->
        [2] Ein Teil kommt zweimal vor und könnte kopiert worden sein.
       *[other] Ein Teil kommt { $times }-mal vor und könnte kopiert worden sein.
    }
   *[other] { $parts } Teile kommen mehrfach vor und könnten kopiert worden sein.
}
cloned-caveat = Das ist ein Hinweis, kein Beweis: Dinge können sich auch in der Szene selbst wiederholen.
cloned-next-step = Zoomen Sie in die verbundenen Bereiche, und suchen Sie zufällige Details, die übereinstimmen, etwa einen Fleck oder eine Falte. Bitten Sie dann um die Originaldatei.
cloned-published = { $parts ->
    [one] { $times ->
        [2] Eine automatische Prüfung mit SpliceCheck ergab, dass ein Teil dieses Bildes zweimal vorkommt, was ein Anzeichen für Kopieren innerhalb des Bildes sein kann.
       *[other] Eine automatische Prüfung mit SpliceCheck ergab, dass ein Teil dieses Bildes { $times }-mal vorkommt, was ein Anzeichen für Kopieren innerhalb des Bildes sein kann.
    }
   *[other] Eine automatische Prüfung mit SpliceCheck ergab, dass { $parts } Teile dieses Bildes mehrfach vorkommen, was ein Anzeichen für Kopieren innerhalb des Bildes sein kann.
}
