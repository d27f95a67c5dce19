marked-title = La marca de Gemini
marked-says = En una esquina se ve el destello que Gemini, de Google, pone en las imágenes que crea o edita.
marked-published = Un análisis automático con SpliceCheck encontró, en una esquina de esta imagen, el destello que Gemini, de Google, pone en las imágenes que crea o edita.
marked-caveat = No es una prueba: cualquiera puede añadir la marca a una foto, y la marca no muestra cuánto se cambió.
marked-next-step = Amplíe para ver la marca con sus propios ojos. Después busque una copia anterior sin ella, porque Gemini también marca las fotos que solo retoca.
marked-synthid = SpliceCheck no puede leer SynthID, la marca invisible de los generadores de Google: para comprobarla, pregunte a la aplicación Gemini si la imagen se hizo con IA de Google, lo que envía la imagen a Google.
