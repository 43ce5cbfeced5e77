export const record = {
  'file.record': 'Carnet Parlour',
  'file.csv': 'Texte pour tableur',
  'file.any': 'Tous les fichiers',
  'file.restore': 'Restaurer un carnet',
  'notice.title': 'Avis',
  'notice.dismiss': 'Fermer',
  'notice.backups-folder': 'Les sauvegardes automatiques sont dans {folder}.',
  'notice.error': 'Une erreur s’est produite ({message}), mais vous pouvez continuer à jouer.',
  'notice.error-logged':
    'Une erreur s’est produite ({message}), mais vous pouvez continuer à jouer. Les détails sont dans {log}.',
  'notice.resumed-from.position':
    'Les coups enregistrés de cette partie ne mènent pas à sa position enregistrée. Elle reprend à cette position, sans le journal ni l’annulation des coups précédents.',
  'notice.resumed-from.moves':
    'La position enregistrée de cette partie était illisible. Elle a été reconstituée à partir des coups enregistrés.',
  'notice.done.back-up': 'Votre carnet est sauvegardé dans {file}.',
  'notice.done.restore':
    'Carnet restauré depuis {file}. Celui qu’il remplace est gardé avec les sauvegardes.',
  'notice.done.merge':
    'Carnet fusionné avec {file}. Son état précédent est gardé avec les sauvegardes.',
  'notice.done.export': 'L’historique est enregistré dans {file}.',
  'notice.done.clear': 'Le carnet est effacé. Une copie est gardée avec les sauvegardes.',
  'notice.failed.back-up': 'Aucune sauvegarde n’a été faite.',
  'notice.failed.restore': 'Rien n’a été restauré, et votre carnet est inchangé.',
  'notice.failed.merge': 'Rien n’a été fusionné, et votre carnet est inchangé.',
  'notice.failed.export': 'Rien n’a été exporté.',
  'notice.failed.clear': 'Rien n’a été effacé.',
  'record.rebuilt':
    'Votre carnet était endommagé. Il a été reconstitué à partir de ce qui restait lisible et de la sauvegarde du {time}.',
  'record.rebuilt-alone':
    'Votre carnet était endommagé. Il a été reconstitué à partir de ce qui restait lisible\u00a0; il n’y avait pas de sauvegarde valide.',
  'record.has': 'Il contient {count, plural, one {# partie} other {# parties}}.',
  'record.lacks':
    'Il {count, plural, =0 {ne manque aucune partie} one {manque # partie} other {manque # parties}}.',
  'record.may-lack':
    'Il manque peut-être des parties\u00a0: le fichier n’indique plus combien il en contenait.',
  'record.results-only':
    'Pour {count, plural, one {# partie} other {# parties}}, il reste le résultat, mais pas les coups.',
  'record.kept-as': 'Le fichier endommagé est gardé sous le nom {file}.',
  'record.missing':
    'Votre carnet était introuvable\u00a0: la sauvegarde du {time} le remplace. Elle contient {count, plural, one {# partie} other {# parties}}, et celles jouées depuis peuvent manquer.',
  'record.missing-alone':
    'Votre carnet était introuvable et il n’y avait pas de sauvegarde valide\u00a0: un nouveau carnet a été ouvert.',
  'record.caught-up':
    'Votre carnet avait perdu {count, plural, one {# partie, récupérée} other {# parties, récupérées}} dans la sauvegarde du {time}.',
  'record.backup-failed':
    'La sauvegarde automatique a échoué. {problem} En attendant, utilisez «\u00a0Sauvegarder\u00a0» pour garder une copie ailleurs.',
  'record.unreadable-game':
    'Une partie enregistrée de {game} était illisible et a été mise de côté. Vos autres parties et vos statistiques sont intactes.',
  'record.unsavable':
    'La dernière modification n’a pas pu être enregistrée ({detail}). Le reste de votre carnet est intact.',
  'trouble.disk-full': 'Enregistrement impossible\u00a0: le disque est plein.',
  'trouble.read-only':
    'Enregistrement impossible\u00a0: le carnet ou son dossier est en lecture seule.',
  'trouble.locked': 'Enregistrement impossible\u00a0: un autre programme utilise le carnet.',
  'trouble.other': 'Enregistrement impossible\u00a0: l’écriture du carnet échoue ({detail}).',
  'trouble.play-on':
    'Vous pouvez continuer à jouer\u00a0: Parlour enregistrera dès que possible. Si vous quittez avant, les coups non enregistrés seront perdus.',
  'trouble.newer-release':
    'Enregistrement impossible\u00a0: votre carnet vient d’une version plus récente de Parlour et reste intact. Vous pouvez jouer, mais ces parties seront perdues en quittant. Mettez Parlour à jour pour retrouver le carnet.',
  'problem.disk-full': 'Le disque est plein.',
  'problem.read-only':
    'Le fichier ou son dossier est en lecture seule, ou Parlour n’a pas le droit de l’utiliser.',
  'problem.locked': 'Un autre programme utilise le fichier.',
  'problem.newer-release':
    'Votre carnet vient d’une version plus récente de Parlour\u00a0: celle-ci n’y touche pas.',
  'problem.not-found': 'Ce fichier ou ce dossier n’existe pas.',
  'problem.not-a-file': 'C’est un dossier ou un périphérique, pas un fichier.',
  'problem.live-record':
    'Ce fichier est le carnet que Parlour utilise en ce moment. Choisissez-en un autre.',
  'problem.not-a-record': 'Ce fichier n’est pas un carnet Parlour.',
  'problem.cut-off':
    'Ce fichier est tronqué\u00a0: il en manque la fin. Il n’a peut-être pas été copié en entier.',
  'problem.damaged': 'Ce carnet est endommagé.',
  'problem.newer-file':
    'Ce fichier vient d’une version plus récente de Parlour. Mettez Parlour à jour pour le restaurer.',
  'problem.too-large':
    'Ce fichier est trop gros\u00a0: il fait {size, number}\u00a0Mo, et la limite est de {limit, number}\u00a0Mo.',
  'problem.other': 'Le fichier n’a pas pu être lu ou écrit ({detail}).',
  'restore.title': 'Restaurer depuis ce fichier\u00a0?',
  'restore.damaged': 'Le fichier est endommagé\u00a0: voici ce qui en reste lisible.',
  'restore.in-file': 'Dans le fichier',
  'restore.in-record': 'Dans votre carnet',
  'restore.holding':
    '{count, plural, one {# partie} other {# parties}}{inProgress, plural, =0 {} other {, et # en cours}}',
  'restore.last': 'Dernière terminée le {day}',
  'restore.merging':
    'La fusion {added, plural, =0 {ne trouve aucune nouvelle partie} one {ajoute # partie aux vôtres} other {ajoute # parties aux vôtres}}{updated, plural, =0 {} one {, met # partie à jour} other {, met # parties à jour}} et conserve vos réglages.',
  'restore.adds-attempts':
    'Elle ajoute {count, plural, one {# essai de problème} other {# essais de problèmes}}.',
  'restore.fate.moves-on': 'Votre partie de {game} reprend là où elle en est dans le fichier.',
  'restore.fate.ends':
    'Votre partie de {game} est terminée dans le fichier, et ce résultat est retenu.',
  'restore.fate.gives-way':
    'La partie inachevée de {game} du fichier cède la place à votre version, plus récente.',
  'restore.fate.has-company':
    'Toutes les parties inachevées de {game} sont gardées\u00a0: la dernière commencée vient d’abord, puis la suivante quand elle se termine.',
  'restore.replacing':
    'Le remplacement met les parties et les réglages du fichier à la place des vôtres. Vous {count, plural, =0 {ne perdez aucune partie} other {perdez {losses}}}.',
  'restore.loses-ended': '{count, number} de vos parties terminées',
  'restore.loses-attempts': '{count, number} de vos essais de problèmes',
  'restore.loses-game': 'votre partie de {game} dans son état actuel',
  'restore.backed-up': 'Dans les deux cas, votre carnet actuel est d’abord sauvegardé.',
  'restore.replace': 'Remplacer',
  'restore.merge': 'Fusionner',
} as const;
