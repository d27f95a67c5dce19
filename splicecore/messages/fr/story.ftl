story-tag = Piste, pas preuve
story-credit = Analyse automatique de SpliceCheck
story-headline = { $answer }. { $says }
story-open-headline = Pas de conclusion. { $says }
story-quoted = Une analyse automatique avec SpliceCheck a indiqué : « { $says } »
story-twins-key = { $has_pasted ->
    [yes] Les zones reliées par un trait correspondent, et un contour blanc marque ce qui a peut-être été collé.
   *[no] Les zones reliées par un trait correspondent.
}
story-false-alarms = { $alarms ->
    [0] Lors de tests sur des copies semblables, l’analyse a aussi marqué moins de 1 photo non modifiée sur 100.
    [one] Lors de tests sur des copies semblables, l’analyse a aussi marqué environ { $alarms } photo non modifiée sur 100.
   *[other] Lors de tests sur des copies semblables, l’analyse a aussi marqué environ { $alarms } photos non modifiées sur 100.
}
story-lead = C’est une piste, pas une preuve : lors de tests sur des copies semblables, l’analyse a aussi marqué { $alarms ->
        [0] moins de 1 photo non modifiée
        [one] environ { $alarms } photo non modifiée
       *[other] environ { $alarms } photos non modifiées
    } sur 100, et elle ne peut pas dire qui a changé une image ni pourquoi.
story-check-title = L’analyse des pixels
story-headline-nothing_found = Pas de conclusion : rien trouvé, et rien d’exclu
story-found-nothing_found = Une analyse automatique avec SpliceCheck n’a rien marqué dans les parties de cette image qu’elle a pu évaluer.
story-worth-nothing_found = Cela n’exclut ni une modification, ni l’IA, ni une légende fausse : dans des copies comme celle-ci, l’analyse peut manquer environ { $missed ->
        [one] { $missed } photo
       *[other] { $missed } photos
    } sur 10 comportant une partie collée.
story-headline-cannot_tell = Pas de conclusion : l’analyse ne peut pas le dire
story-found-cannot_tell = Une analyse automatique avec SpliceCheck n’a pas pu dire si cette image a été modifiée.
story-worth-cannot_tell = Elle n’a rien marqué, mais la plupart des modifications lui échappent dans des copies comme celle-ci : cela ne confirme ni n’exclut donc rien.
story-headline-cannot_assess = Pas de conclusion : cette copie n’est pas évaluable
story-found-cannot_assess = Une analyse automatique avec SpliceCheck n’a pas pu évaluer cette copie de l’image, car elle contient trop peu d’indices.
story-worth-cannot_assess = Cela ne dit ni que l’image a été modifiée, ni le contraire.
