redacted-title = Partie floutée ou masquée
redacted-says = { $count ->
    [one] Une partie semble ouvertement floutée, pixelisée ou noircie, comme on le fait pour protéger une personne.
   *[other] { $count } parties semblent ouvertement floutées, pixelisées ou noircies, comme on le fait pour protéger des personnes.
}
redacted-caveat = Ce n’est pas un signe de tromperie, mais ce qui y est caché n’a pas pu être vérifié.
