export const record = {
  'file.record': 'Registro de Parlour',
  'file.csv': 'Texto para hoja de cálculo',
  'file.any': 'Todos los archivos',
  'file.restore': 'Restaurar un registro',

  'notice.title': 'Avisos',
  'notice.dismiss': 'Cerrar',
  'notice.backups-folder': 'Las copias automáticas están en {folder}.',
  'notice.error': 'Algo ha fallado ({message}), pero puedes seguir jugando.',
  'notice.error-logged':
    'Algo ha fallado ({message}), pero puedes seguir jugando. Los detalles están en {log}.',
  'notice.lost-log':
    'Las jugadas guardadas de esta partida no llevan a su posición guardada. Sigue desde esa posición, sin la crónica anterior y sin poder deshacer.',

  'notice.done.back-up': 'Hay una copia de tu registro en {file}.',
  'notice.done.restore':
    'Restaurado desde {file}. El registro anterior se guarda con las copias de seguridad.',
  'notice.done.merge':
    'Combinado con {file}. El registro anterior se guarda con las copias de seguridad.',
  'notice.done.export': 'El historial se ha guardado en {file}.',
  'notice.done.clear': 'El registro se ha borrado. Queda una copia con las copias de seguridad.',

  'notice.failed.back-up': 'No se ha hecho ninguna copia.',
  'notice.failed.restore': 'No se ha restaurado nada y tu registro sigue igual.',
  'notice.failed.merge': 'No se ha combinado nada y tu registro sigue igual.',
  'notice.failed.export': 'No se ha exportado nada.',
  'notice.failed.clear': 'No se ha borrado nada.',

  'record.rebuilt':
    'Tu registro estaba dañado y se ha reconstruido con lo que se pudo leer y la copia de seguridad ({time}).',
  'record.rebuilt-alone':
    'Tu registro estaba dañado y se ha reconstruido con lo que se pudo leer; no había ninguna copia válida.',
  'record.has': 'Tiene {count, plural, one {# partida} other {# partidas}}.',
  'record.may-lack': 'Pueden faltar partidas posteriores a la última copia.',
  'record.kept-as': 'El archivo dañado se conserva como {file}.',
  'record.missing': 'Faltaba tu registro, así que lo sustituye la copia de seguridad ({time}).',
  'record.missing-alone':
    'Faltaba tu registro y no había ninguna copia válida, así que se ha empezado uno nuevo.',
  'record.behind': 'Tu registro había vuelto a un estado anterior.',
  'record.none-harmed': 'Ninguna partida se ha visto afectada.',
  'record.lacks-latest':
    'Se han perdido las últimas jugadas o ajustes anteriores al cierre de Parlour.',
  'record.game': '{game} {number}',
  'record.some-game': 'una partida sin identificar',
  'record.more-games': '{count, number} más (véase errors.log)',
  'record.lost': 'Pérdida definitiva: {games}.',
  'record.fate.result-only': 'Solo queda el resultado: {games}.',
  'record.fate.position-only': 'Queda la última posición, sin las jugadas: {games}.',
  'record.fate.earlier': 'De vuelta a la posición de la copia: {games}.',
  'record.fate.restored': 'Recuperación completa: {games}.',
  'record.fate.mended': 'Reparación sin perder ninguna jugada: {games}.',
  'record.keepsakes':
    'También se ha dañado: {parts}. Lo que no estaba en ninguna copia se ha perdido.',
  'record.keepsake.attempts': 'los intentos en los retos',
  'record.keepsake.guests': 'los nombres de los invitados',
  'record.keepsake.credits': 'la puntuación acumulada',
  'record.keepsake.settings': 'los ajustes',
  'record.unchecked': 'No se ha podido comprobar si tu registro está dañado. {problem}',
  'record.unknown': 'Se desconoce',
  'record.unknown-note': 'Ahora mismo no se puede leer tu registro.',
  'record.backup-failed':
    'La copia automática ha fallado. {problem} Hasta que se arregle, usa «Guardar copia» para tener una en otro lugar.',
  'record.unreadable-game':
    'Una partida guardada no se ha podido leer y se ha apartado: {game}. Tus otras partidas y tus estadísticas están a salvo.',
  'record.unsavable':
    'No se ha podido guardar el último cambio ({detail}). El resto de tu registro está a salvo.',

  'trouble.disk-full': 'No se está guardando: el disco está lleno.',
  'trouble.read-only': 'No se está guardando: el registro o su carpeta son de solo lectura.',
  'trouble.locked': 'No se está guardando: otro programa usa el registro.',
  'trouble.other': 'No se está guardando: no se puede escribir en el registro ({detail}).',
  'trouble.play-on':
    'Puedes seguir jugando: Parlour guardará en cuanto pueda y te preguntará si al salir se fuera a perder una partida.',
  'trouble.newer-release':
    'No se está guardando: tu registro viene de una versión más reciente de Parlour y se ha dejado intacto. Lo que juegues ahora queda a la espera junto a él. Actualiza Parlour para volver a usar el registro.',

  'unsaved.title': '¿Salir y perder lo que no se ha guardado?',
  'unsaved.text':
    'Parlour no puede escribir en su carpeta, así que tus últimas jugadas no están en tu registro. Puedes guardar una copia en otra unidad y combinar ese archivo más tarde.',
  'unsaved.stay': 'Seguir jugando',
  'unsaved.quit': 'Salir de todos modos',

  'problem.disk-full': 'El disco está lleno.',
  'problem.read-only':
    'El archivo o su carpeta son de solo lectura, o Parlour no tiene permiso para usarlos.',
  'problem.locked': 'Otro programa está usando el archivo.',
  'problem.newer-release':
    'Tu registro viene de una versión más reciente de Parlour, así que esta lo deja intacto.',
  'problem.not-found': 'Ese archivo o carpeta no existe.',
  'problem.not-a-file': 'Eso es una carpeta o un dispositivo, no un archivo.',
  'problem.live-record': 'Ese archivo es el registro que Parlour está usando. Elige otro.',
  'problem.not-a-record': 'Ese archivo no es un registro de Parlour.',
  'problem.cut-off': 'Ese archivo está cortado: le falta el final. Quizá no se copió entero.',
  'problem.damaged': 'Ese registro está dañado.',
  'problem.newer-file':
    'Ese archivo viene de una versión más reciente de Parlour. Actualiza Parlour para restaurarlo.',
  'problem.too-large':
    'Ese archivo es demasiado grande: ocupa {size, number}\u00a0MB y el límite es de {limit, number}\u00a0MB.',
  'problem.other': 'No se ha podido leer o escribir el archivo ({detail}).',

  'restore.title': '¿Restaurar desde este archivo?',
  'restore.damaged': 'El archivo está dañado. Abajo solo se cuenta lo que se puede leer.',
  'restore.lost': 'No se puede leer: {games}.',
  'restore.more-games': '{count, number} más',
  'restore.may-lack': 'Puede que contuviera otras partidas, que no se pueden identificar.',
  'restore.keepsakes': 'No se puede leer por completo: {parts}.',
  'restore.in-file': 'En el archivo',
  'restore.in-record': 'En tu registro',
  'restore.holding':
    '{count, plural, one {# partida} other {# partidas}}{inProgress, plural, =0 {} other { y # en curso}}',
  'restore.last': 'La última terminó el {day}',
  'restore.merging':
    'Combinar {added, plural, =0 {no aporta ninguna partida nueva} one {añade # partida a las tuyas} other {añade # partidas a las tuyas}}{updated, plural, =0 {} one {, pone al día # partida} other {, pone al día # partidas}} y conserva tus ajustes.',
  'restore.adds-attempts':
    'Añade {count, plural, one {# intento en un reto} other {# intentos en retos}}.',
  'restore.fate.moves-on': 'Tu partida de {game} sigue desde donde está en el archivo.',
  'restore.fate.ends': 'Tu partida de {game} ha terminado en el archivo, y vale ese final.',
  'restore.fate.gives-way':
    'La partida de {game} sin terminar del archivo cede ante tu versión, más reciente.',
  'restore.fate.has-company':
    'Se conservan todas las partidas de {game} sin terminar: primero va la última empezada y, cuando acabe, la siguiente.',
  'restore.replacing':
    'Reemplazar pone las partidas y los ajustes del archivo en lugar de los tuyos. {count, plural, =0 {No pierdes ninguna partida} other {Pierdes {losses}}}.',
  'restore.loses-ended': '{count, number} de tus partidas terminadas',
  'restore.loses-attempts': '{count, number} de tus intentos en retos',
  'restore.loses-game': 'tu partida de {game} tal como está',
  'restore.backed-up': 'En ambos casos, antes se guarda una copia de tu registro actual.',
  'restore.replace': 'Reemplazar',
  'restore.merge': 'Combinar',
} as const;
