origin-headline-generated = Este arquivo diz que foi criado por IA.
origin-headline-ai_edited = Este arquivo diz que foi editado com IA.
origin-headline-composite = Este arquivo diz que é uma composição de várias imagens.
origin-headline-computer_made = Este arquivo diz que foi criado em computador, e não com uma câmera.
origin-headline-screen_capture = Este arquivo diz que é uma captura de tela.

origin-signature-trusted = A declaração está assinada, e o signatário está na lista de confiança da C2PA.
origin-signature-valid = A declaração está assinada e intacta, mas não foi possível confirmar o nome do signatário.
origin-signature-expired = A declaração está assinada e intacta, mas o certificado do signatário expirou.
origin-signature-unverifiable = A declaração foi assinada, mas não foi possível verificar as suas Content Credentials, por isso conta como não assinada.
origin-signature-broken = A declaração foi assinada, mas as suas Content Credentials estão quebradas, por isso conta como não assinada.
origin-signature-absent = A declaração não está assinada: consta de metadados que qualquer pessoa pode escrever.

origin-no-label = Nenhum rótulo de IA foi encontrado neste arquivo.
origin-no-label-read = Nenhum rótulo de IA foi encontrado neste arquivo, mas não foi possível ler parte dos metadados.

origin-particular-tool = Ferramenta:
origin-particular-model = Modelo:
origin-particular-parts = Inserido nele:
origin-particular-signer = Assinado por:
origin-summary-tool = Ferramenta: { $tool }.
origin-summary-signer = Assinado por: { $signer }.

origin-in-turn = { $before } { $after }
