marked-title = La marque de Gemini
marked-says = Un coin montre l’étincelle que Gemini, de Google, appose sur les images qu’il a créées ou modifiées.
marked-published = Une analyse automatique avec SpliceCheck a trouvé, dans un coin de cette image, l’étincelle que Gemini, de Google, appose sur les images qu’il a créées ou modifiées.
marked-caveat = Ce n’est pas une preuve : n’importe qui peut ajouter cette marque à une photo, et elle ne montre pas l’ampleur du changement.
marked-next-step = Zoomez pour voir la marque par vous-même. Cherchez ensuite une copie antérieure qui ne la porte pas, car Gemini marque aussi une photo qu’il a seulement retouchée.
marked-synthid = SpliceCheck ne peut pas lire SynthID, la marque invisible des générateurs de Google : pour la rechercher, demandez à l’application Gemini si l’image a été créée avec l’IA de Google, ce qui envoie l’image à Google.
