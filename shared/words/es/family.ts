export const family = {
  'people.owner': 'Anfitrión',
  'people.unknown': 'Invitado',
  'people.as-guest': '{name} (invitado)',
  'people.as-owner': '{name} (anfitrión)',
  'people.computer': 'Máquina {number, number}',

  'character.hedgehog': 'Erizo',
  'character.duck': 'Pato',
  'character.badger': 'Tejón',
  'character.squirrel': 'Ardilla',
  'character.hare': 'Liebre',
  'character.wolf': 'Lobo',
  'character.fox': 'Zorro',
  'character.owl': 'Búho',

  'command.names': 'Nombres',
  'names.note':
    'Un nombre tiene hasta {limit, number} caracteres, en cualquier escritura. Las partidas antiguas muestran el nombre nuevo.',
  'names.own': 'Tu nombre',
  'names.guests': 'Invitados',
  'names.no-guests': 'Aún no hay. Para añadir uno, elige «Mesa a medida» en «Nueva partida».',
  'names.rename': 'Nuevo nombre para {name}',
  'names.save': 'Guardar',
  'names.remove': 'Quitar',
  'names.remove-guest': 'Quitar a {name}',
  'names.remove-title': '¿Quitar a {name}?',
  'names.remove-note':
    'Las partidas antiguas conservan su nombre, pero ninguna mesa nueva lo ofrece. No se puede deshacer.',
  'names.removed': 'Se ha quitado a {name}.',
  'name-problem.reserved': 'El juego ya usa ese nombre. Añade una inicial o elige otro.',
  'name-problem.empty': 'El nombre está vacío. Escribe al menos un carácter.',
  'name-problem.too-long':
    'Ese nombre es demasiado largo: el límite es de {limit, number} caracteres.',
  'name-problem.doubled': 'Otra persona tiene ese nombre. Añade una inicial para distinguirlas.',

  'seats.custom': 'Mesa a medida',
  'seats.simple': 'Opciones básicas',
  'seats.title': 'Quién se sienta dónde',
  'seats.seat': 'Asiento {number, number}',
  'seats.team': 'Equipo {number, number}',
  'seats.group.people': 'Personas',
  'seats.group.characters': 'Personajes',
  'seats.group.computers': 'Máquinas sin nombre',
  'seats.you': '{isNamed, select, true {{name} (tú)} other {Tú}}',
  'seats.new-guest': 'Nuevo invitado',
  'seats.computer': 'Máquina',
  'seats.with-level': '{name} · {level}',
  'seats.owner': 'Cuenta en tu registro.',
  'seats.guest': 'Tu invitado.',
  'seats.guest-name': 'Nombre del invitado del asiento {number, number}',
  'seats.name-note': 'Nombre: hasta {limit, number} caracteres',
  'seats.own-name-note': 'Tu nombre (opcional)',
  'seats.level.easy': 'Juega con sencillez.',
  'seats.level.normal': 'Juega con criterio.',
  'seats.level.expert': 'Calcula a fondo.',
  'seats.company.alone':
    'Da un asiento a un invitado para jugar juntos. Los nombres tienen hasta {limit, number} caracteres.',
  'seats.company.shared':
    'Se juega en la misma pantalla, con un telón entre turnos. Los nombres tienen hasta {limit, number} caracteres.',
  'seats.company.guests':
    'No tienes asiento, así que la partida no cuenta en tus cifras. Los nombres tienen hasta {limit, number} caracteres.',
  'seats.company.nobody':
    'Las máquinas ocupan todos los asientos y tú miras. La partida no cuenta.',

  'curtain.pass': 'Cede el sitio a {name}',
  'curtain.look-away': 'Que los demás no miren.',
  'curtain.out-of-turn':
    'Ocasión de responder fuera de turno. Todos los que podrían hacerlo miran sus cartas, así que esto no delata a nadie.',
  'curtain.lift': 'Mostrar mis cartas',
  'curtain.news': 'Desde tu último turno',
  'curtain.status': 'Esperando a {name}. Elige «Mostrar mis cartas» o escribe «mostrar».',
  'curtain.no-answer': 'No tienes con qué responder. Guarda tus cartas cuando quieras.',
  'curtain.put-away': 'Guardar mis cartas',
  'curtain.falling': 'Tu turno ha terminado. Guardando tus cartas…',

  'refusal.curtain-down':
    'El telón está bajado. Quien siga puede elegir «Mostrar mis cartas» o escribir «mostrar».',
  'refusal.no-curtain': 'No hay telón que levantar.',
  'refusal.nobody-looking': 'Ríndete en tu turno, con tus cartas a la vista.',
  'refusal.not-yours-to-undo':
    'Solo puedes deshacer tu última jugada, y antes de que la siguiente persona vea sus cartas.',

  'table.not-seated': 'Solo invitados: no cuenta',
  'question.concede-rival': 'Termina ahora para todos y no cuenta.',
  'question.concede-owner': 'Termina ahora para todos y cuenta como derrota de {name}.',
  'question.demo-shared':
    'El experto juega por todos, con todas las cartas ocultas. La partida constará como abandonada en el registro de {name}. Puedes parar la demo y seguir jugando, pero ya no contará.',
  'ending.conceded-by': '{name} se ha rendido',
  'ending.record-of': 'Registro de {name}',
} as const;
