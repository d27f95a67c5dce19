declared-title = Kennzeichnung der Datei
declared-caveat = { $signature ->
    [trusted] Die Kennzeichnung ist von einem anerkannten Signierer digital signiert, aber SpliceCheck kann ihre Aussage nicht am Bild überprüfen.
    [valid] Die Kennzeichnung ist digital signiert, aber SpliceCheck konnte nicht bestätigen, von wem, und kann ihre Aussage nicht am Bild überprüfen.
    [expired] Die Kennzeichnung ist mit einem inzwischen abgelaufenen Zertifikat digital signiert, und SpliceCheck kann ihre Aussage nicht am Bild überprüfen.
   *[other] Die Kennzeichnung könnte jeder geschrieben haben, und SpliceCheck kann ihre Aussage nicht am Bild überprüfen.
}
declared-published = { $kind ->
    [generated] Die Datei dieses Bildes trägt eine Kennzeichnung, laut der es von KI erzeugt wurde.
    [ai_edited] Die Datei dieses Bildes trägt eine Kennzeichnung, laut der es mit KI bearbeitet wurde, was eine kleine oder eine große Änderung bedeuten kann.
    [composite] Die Datei dieses Bildes trägt eine Kennzeichnung, laut der es aus mehreren Bildern zusammengesetzt wurde.
   *[computer_made] Die Datei dieses Bildes trägt eine Kennzeichnung, laut der es am Computer entstand, nicht mit einer Kamera.
}
declared-capture = Ein Screenshot bewahrt nur wenige Spuren eines Fotos. Bitten Sie um das Original.
declared-short-caveat = { $signature ->
    [trusted] Ein anerkannter Signierer bürgt für diese Kennzeichnung.
    [valid] Die Kennzeichnung ist signiert; von wem, können wir nicht bestätigen.
    [expired] Die Kennzeichnung ist signiert; von wem, können wir nicht bestätigen.
   *[other] Diese Kennzeichnung könnte jeder geschrieben haben.
}
declared-credentials = { $status ->
    [broken] Ungültige Content Credentials
   *[other] Content Credentials
}
declared-credentials-caveat = Credentials sagen, wer eine Datei signiert hat, nicht, ob das Gezeigte stattgefunden hat.
