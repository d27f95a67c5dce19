origin-headline-generated = Este archivo dice que fue creado con IA.
origin-headline-ai_edited = Este archivo dice que fue editado con IA.
origin-headline-composite = Este archivo dice que es una composición de varias imágenes.
origin-headline-computer_made = Este archivo dice que se creó en una computadora, no con una cámara.
origin-headline-screen_capture = Este archivo dice que es una captura de pantalla.

origin-signature-trusted = La declaración está firmada, y el firmante está en la lista de confianza de la C2PA.
origin-signature-valid = La declaración está firmada e intacta, pero no se pudo confirmar el nombre del firmante.
origin-signature-expired = La declaración está firmada e intacta, pero el certificado del firmante ha caducado.
origin-signature-unverifiable = La declaración se firmó, pero sus Content Credentials no se pudieron verificar, así que cuenta como no firmada.
origin-signature-broken = La declaración se firmó, pero sus Content Credentials están rotas, así que cuenta como no firmada.
origin-signature-absent = La declaración no está firmada: figura en metadatos que cualquiera puede escribir.

origin-no-label = No se encontró ninguna etiqueta de IA en este archivo.
origin-no-label-read = No se encontró ninguna etiqueta de IA en este archivo, pero parte de sus metadatos no se pudo leer.

origin-particular-tool = Herramienta:
origin-particular-model = Modelo:
origin-particular-parts = Se insertó:
origin-particular-signer = Firmado por:
origin-summary-tool = Herramienta: { $tool }.
origin-summary-signer = Firmado por: { $signer }.

origin-in-turn = { $before } { $after }
