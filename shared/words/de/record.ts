export const record = {
  'file.record': 'Parlour-Chronik',
  'file.csv': 'Tabellentext',
  'file.any': 'Alle Dateien',
  'file.restore': 'Chronik wiederherstellen',

  'notice.title': 'Meldungen',
  'notice.dismiss': 'Ausblenden',
  'notice.backups-folder': 'Die automatischen Sicherungen liegen in {folder}.',
  'notice.error': 'Etwas ist schiefgegangen ({message}), aber du kannst weiterspielen.',
  'notice.error-logged':
    'Etwas ist schiefgegangen ({message}), aber du kannst weiterspielen. Einzelheiten stehen in {log}.',
  'notice.lost-log':
    'Die gespeicherten Züge dieser Partie führen nicht zur gespeicherten Stellung. Sie geht von dieser Stellung aus weiter, ohne das frühere Protokoll und ohne „Rückgängig“.',

  'notice.done.back-up': 'Deine Chronik ist in {file} gesichert.',
  'notice.done.restore':
    'Aus {file} wiederhergestellt. Die ersetzte Chronik liegt bei den Sicherungen.',
  'notice.done.merge':
    'Mit {file} zusammengeführt. Die bisherige Chronik liegt bei den Sicherungen.',
  'notice.done.export': 'Der Verlauf ist in {file} gespeichert.',
  'notice.done.clear': 'Die Chronik ist gelöscht. Eine Kopie liegt bei den Sicherungen.',

  'notice.failed.back-up': 'Es wurde keine Sicherung angelegt.',
  'notice.failed.restore': 'Nichts wurde wiederhergestellt, deine Chronik ist unverändert.',
  'notice.failed.merge': 'Nichts wurde zusammengeführt, deine Chronik ist unverändert.',
  'notice.failed.export': 'Nichts wurde exportiert.',
  'notice.failed.clear': 'Nichts wurde gelöscht.',

  'record.rebuilt':
    'Deine Chronik war beschädigt und wurde aus den lesbaren Teilen und der Sicherung vom {time} neu aufgebaut.',
  'record.rebuilt-alone':
    'Deine Chronik war beschädigt und wurde aus den lesbaren Teilen neu aufgebaut; eine brauchbare Sicherung gab es nicht.',
  'record.has': 'Sie enthält {count, plural, one {# Partie} other {# Partien}}.',
  'record.may-lack': 'Partien seit der letzten Sicherung können fehlen.',
  'record.kept-as': 'Die beschädigte Datei bleibt als {file} erhalten.',
  'record.missing': 'Deine Chronik fehlte und wurde durch die Sicherung vom {time} ersetzt.',
  'record.missing-alone':
    'Deine Chronik fehlte, und es gab keine brauchbare Sicherung. Daher wurde eine neue angelegt.',
  'record.behind': 'Deine Chronik war auf einen früheren Stand zurückgefallen.',
  'record.none-harmed': 'Keine Partie hat Schaden genommen.',
  'record.lacks-latest':
    'Die letzten Züge oder Einstellungen vor dem Ende von Parlour sind verloren.',
  'record.game': '{game} {number}',
  'record.some-game': 'eine nicht erkennbare Partie',
  'record.more-games': '{count, number} weitere (siehe errors.log)',
  'record.lost': 'Endgültig verloren: {games}.',
  'record.fate.result-only': 'Nur das Ergebnis ist erhalten: {games}.',
  'record.fate.position-only': 'Die letzte Stellung ist erhalten, aber nicht die Züge: {games}.',
  'record.fate.earlier': 'Zurück auf dem Stand der Sicherung: {games}.',
  'record.fate.restored': 'Vollständig zurückgeholt: {games}.',
  'record.fate.mended': 'Repariert, ohne dass ein Zug fehlt: {games}.',
  'record.keepsakes':
    'Ebenfalls beschädigt: {parts}. Was davon in keiner Sicherung stand, ist verloren.',
  'record.keepsake.attempts': 'Versuche bei Rätseln',
  'record.keepsake.guests': 'Namen von Gästen',
  'record.keepsake.credits': 'der Highscore',
  'record.keepsake.settings': 'Einstellungen',
  'record.unchecked': 'Deine Chronik ließ sich nicht auf Schäden prüfen. {problem}',
  'record.unknown': 'Unbekannt',
  'record.unknown-note': 'Deine Chronik ist gerade nicht lesbar.',
  'record.backup-failed':
    'Die automatische Sicherung ist fehlgeschlagen. {problem} Bis das behoben ist, lege mit „Sichern“ anderswo eine Kopie an.',
  'record.unreadable-game':
    'Eine gespeicherte Partie war nicht lesbar und wurde beiseitegelegt: {game}. Deine übrigen Partien und deine Statistik sind unversehrt.',
  'record.unsavable':
    'Die letzte Änderung ließ sich nicht speichern ({detail}). Der Rest deiner Chronik ist unversehrt.',

  'trouble.disk-full': 'Speichern nicht möglich: Der Datenträger ist voll.',
  'trouble.read-only': 'Speichern nicht möglich: Die Chronik oder ihr Ordner ist schreibgeschützt.',
  'trouble.locked': 'Speichern nicht möglich: Ein anderes Programm verwendet die Chronik.',
  'trouble.other': 'Speichern nicht möglich: Die Chronik lässt sich nicht schreiben ({detail}).',
  'trouble.play-on':
    'Du kannst weiterspielen. Parlour speichert, sobald es geht, und fragt nach, bevor beim Beenden eine Partie verloren ginge.',
  'trouble.newer-release':
    'Speichern nicht möglich: Deine Chronik stammt aus einer neueren Version von Parlour und bleibt unangetastet. Was du jetzt spielst, wartet daneben. Aktualisiere Parlour, um die Chronik wieder zu nutzen.',

  'unsaved.title': 'Beenden und Ungespeichertes verlieren?',
  'unsaved.text':
    'Parlour kann nicht in seinen Ordner schreiben, deine letzten Züge stehen also nicht in deiner Chronik. Du kannst sie auf einem anderen Laufwerk sichern und die Datei später zusammenführen.',
  'unsaved.stay': 'Weiterspielen',
  'unsaved.quit': 'Trotzdem beenden',

  'problem.disk-full': 'Der Datenträger ist voll.',
  'problem.read-only':
    'Die Datei oder ihr Ordner ist schreibgeschützt, oder Parlour darf nicht darauf zugreifen.',
  'problem.locked': 'Ein anderes Programm verwendet die Datei.',
  'problem.newer-release':
    'Deine Chronik stammt aus einer neueren Version von Parlour, daher lässt diese sie unangetastet.',
  'problem.not-found': 'Diese Datei oder diesen Ordner gibt es nicht.',
  'problem.not-a-file': 'Das ist ein Ordner oder ein Gerät, keine Datei.',
  'problem.live-record':
    'Diese Datei ist die Chronik, die Parlour gerade verwendet. Wähle eine andere.',
  'problem.not-a-record': 'Diese Datei ist keine Parlour-Chronik.',
  'problem.cut-off':
    'Diese Datei ist abgeschnitten: Ihr Ende fehlt. Vielleicht wurde sie nicht ganz kopiert.',
  'problem.damaged': 'Diese Chronik ist beschädigt.',
  'problem.newer-file':
    'Diese Datei stammt aus einer neueren Version von Parlour. Aktualisiere Parlour, um sie wiederherzustellen.',
  'problem.too-large':
    'Diese Datei ist zu groß: Sie hat {size, number}\u00a0MB, erlaubt sind {limit, number}\u00a0MB.',
  'problem.other': 'Die Datei ließ sich nicht lesen oder schreiben ({detail}).',

  'restore.title': 'Aus dieser Datei wiederherstellen?',
  'restore.damaged': 'Die Datei ist beschädigt. Unten zählt nur, was noch lesbar ist.',
  'restore.lost': 'Nicht lesbar: {games}.',
  'restore.more-games': '{count, number} weitere',
  'restore.may-lack': 'Sie kann weitere Partien enthalten haben, die sich nicht benennen lassen.',
  'restore.keepsakes': 'Nicht vollständig lesbar: {parts}.',
  'restore.in-file': 'In der Datei',
  'restore.in-record': 'In deiner Chronik',
  'restore.holding':
    '{count, plural, one {# Partie} other {# Partien}}{inProgress, plural, =0 {} other { und # laufende}}',
  'restore.last': 'Die letzte endete am {day}',
  'restore.merging':
    'Das Zusammenführen {added, plural, =0 {findet keine neue Partie} one {fügt # Partie hinzu} other {fügt # Partien hinzu}}{updated, plural, =0 {} one {, aktualisiert # Partie} other {, aktualisiert # Partien}} und behält deine Einstellungen.',
  'restore.adds-attempts':
    'Es fügt {count, plural, one {# Rätselversuch} other {# Rätselversuche}} hinzu.',
  'restore.fate.moves-on': 'Deine Partie {game} geht mit dem Stand aus der Datei weiter.',
  'restore.fate.ends': 'Deine Partie {game} ist in der Datei beendet, und dieses Ende gilt.',
  'restore.fate.gives-way':
    'Die laufende Partie {game} aus der Datei weicht deinem eigenen, späteren Stand.',
  'restore.fate.has-company':
    'Jede laufende Partie {game} bleibt erhalten: Die zuletzt begonnene kommt zuerst, nach ihrem Ende die nächste.',
  'restore.replacing':
    'Beim Ersetzen treten die Partien und Einstellungen der Datei an die Stelle deiner eigenen. Du verlierst {count, plural, =0 {keine Partie} other {{losses}}}.',
  'restore.loses-ended': '{count, number} deiner beendeten Partien',
  'restore.loses-attempts': '{count, number} deiner Rätselversuche',
  'restore.loses-game': 'den jetzigen Stand deiner Partie {game}',
  'restore.backed-up': 'In beiden Fällen wird deine jetzige Chronik vorher gesichert.',
  'restore.replace': 'Ersetzen',
  'restore.merge': 'Zusammenführen',
} as const;
