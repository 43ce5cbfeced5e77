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
  'notice.lost-log':
    'Les coups enregistrés de cette partie ne mènent pas à sa position enregistrée. Elle reprend à cette position, sans le journal ni l’annulation des coups précédents.',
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
  'record.may-lack': 'Des parties jouées depuis la dernière sauvegarde peuvent manquer.',
  'record.kept-as': 'Le fichier endommagé est gardé sous le nom {file}.',
  'record.missing': 'Votre carnet était introuvable\u00a0: la sauvegarde du {time} le remplace.',
  'record.missing-alone':
    'Votre carnet était introuvable et il n’y avait pas de sauvegarde valide\u00a0: un nouveau carnet a été ouvert.',
  'record.behind': 'Votre carnet était revenu à un état antérieur.',
  'record.none-harmed': 'Aucune partie n’a été touchée.',
  'record.lacks-latest': 'Les derniers coups ou réglages avant l’arrêt de Parlour sont perdus.',
  'record.game': '{game} {number}',
  'record.some-game': 'une partie impossible à identifier',
  'record.more-games': '{count, plural, one {# autre} other {# autres}} (voir errors.log)',
  'record.lost': 'Perte définitive\u00a0: {games}.',
  'record.fate.result-only': 'Il ne reste que le résultat\u00a0: {games}.',
  'record.fate.position-only': 'Il reste la dernière position, sans les coups\u00a0: {games}.',
  'record.fate.earlier': 'Retour à la position de la sauvegarde\u00a0: {games}.',
  'record.fate.restored': 'Récupération complète\u00a0: {games}.',
  'record.fate.mended': 'Réparation sans perte d’aucun coup\u00a0: {games}.',
  'record.keepsakes':
    'Également endommagé\u00a0: {parts}. Ce qu’aucune sauvegarde ne contenait est perdu.',
  'record.keepsake.attempts': 'les essais aux problèmes',
  'record.keepsake.guests': 'les noms des invités',
  'record.keepsake.credits': 'le score cumulé',
  'record.keepsake.settings': 'les réglages',
  'record.unchecked': 'Votre carnet n’a pas pu être vérifié. {problem}',
  'record.unknown': 'Inconnu',
  'record.unknown-note': 'Votre carnet est illisible pour le moment.',
  'record.backup-failed':
    'La sauvegarde automatique a échoué. {problem} En attendant, utilisez «\u00a0Sauvegarder\u00a0» pour garder une copie ailleurs.',
  'record.unreadable-game':
    'Une partie enregistrée était illisible et a été mise de côté\u00a0: {game}. Vos autres parties et vos statistiques sont intactes.',
  'record.unsavable':
    'La dernière modification n’a pas pu être enregistrée ({detail}). Le reste de votre carnet est intact.',
  'trouble.disk-full': 'Enregistrement impossible\u00a0: le disque est plein.',
  'trouble.read-only':
    'Enregistrement impossible\u00a0: le carnet ou son dossier est en lecture seule.',
  'trouble.locked': 'Enregistrement impossible\u00a0: un autre programme utilise le carnet.',
  'trouble.other': 'Enregistrement impossible\u00a0: l’écriture du carnet échoue ({detail}).',
  'trouble.play-on':
    'Vous pouvez continuer à jouer\u00a0: Parlour enregistrera dès que possible, et vous préviendra si quitter fait perdre une partie.',
  'trouble.newer-release':
    'Enregistrement impossible\u00a0: votre carnet vient d’une version plus récente de Parlour et reste intact. Ce que vous jouez maintenant attend à côté. Mettez Parlour à jour pour retrouver le carnet.',
  'unsaved.title': 'Quitter et perdre ce qui n’est pas enregistré\u00a0?',
  'unsaved.text':
    'Parlour ne peut pas écrire dans son dossier\u00a0: vos derniers coups ne sont pas dans votre carnet. Vous pouvez les sauvegarder sur un autre disque, puis fusionner ce fichier plus tard.',
  'unsaved.stay': 'Continuer à jouer',
  'unsaved.quit': 'Quitter quand même',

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
  'restore.damaged':
    'Le fichier est endommagé. Seul ce qui en reste lisible est compté ci-dessous.',
  'restore.lost': 'Lecture impossible\u00a0: {games}.',
  'restore.more-games': '{count, plural, one {# autre} other {# autres}}',
  'restore.may-lack': 'Le fichier contenait peut-être d’autres parties, impossibles à nommer.',
  'restore.keepsakes': 'Lisible en partie seulement\u00a0: {parts}.',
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
