# Word classes: each is a terminal of the grammars. A member in lower case matches any case or inflection.
classes:
  HONORIFIC: [M., MM., Mme, Mmes, Mlle, Me, Dr, Dr., Pr, Pr., Mgr, Mr, Mr., Monsieur, Madame, Mademoiselle, Sir, Lord]
  GENERATION: [Jr, Jr., II, III, IV]
  PARTICLE: [de, du, van, von, "d'", ben, bin]
  LEGAL_SUFFIX: [SA, S.A., SAS, SARL, SE, Cie, Inc, Inc., Corp, Corp., Corporation, Ltd, Ltd., Ltée, Plc, AG, NV, GmbH]
  POST_WORD: [président, présidente, vice-président, vice-présidente, directeur, directrice, secrétaire, ministre,
    administrateur, administratrice, délégué, déléguée, conseiller, conseillère, procureur, procureure, gouverneur,
    commissaire, représentant, représentante, entraîneur, rédacteur, rédactrice, président-directeur,
    présidente-directrice, manager, trésorier, adjoint, adjointe, inspecteur, coordinateur, chef, pdg, sélectionneur]
  POST_MODIFIER: [senior, premier, première, haut, haute, vice]
  POST_FOLLOWER: [général, générale, adjoint, adjointe, délégué, déléguée, exécutif, exécutive, national, nationale,
    financier, financière, sportif, sportive, technique, artistique, musical, commercial, commerciale, permanent,
    permanente, fédéral, spécial, spéciale, "d'état", en chef, "d'honneur", de cabinet, de file, directeur général]
  # Phrases that the model may take for names.
  NO_NAME: [J.-C., "conseil d'administration", conseil de surveillance, conseil des ministres, bureau politique, comité exécutif,
    PDG, DG, JT, Société, Groupe, Compagnie]
  INVERTED: [-il, -t-il, -elle, -t-elle, -ils, -elles, -t-on, -on]
  WEEKDAY: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  MONTH: [janvier, février, mars, avril, mai, juin, juillet, août, aout, septembre, octobre, novembre, décembre, janv.,
    févr., avr., juill., oct., nov., déc.]
  DAY_SHIFT: ["aujourd'hui", hier, demain, avant-hier, après-demain]
  SHIFT: [dernier, dernière, prochain, prochaine, passé, passée]
  UNIT: [semaine, mois, an, année]
  TIME_ZONE: [GMT, UTC, CET, CEST]
  CURRENCY: [euro, euros, €, dollar, dollars, $, franc, livres sterling, £, yen, yuan, rouble, centime, EUR, USD]
  MULTIPLIER: [cent, mille, million, milliard]
  PERCENT_WORD: ["%", pour cent]

# What the words of a date mean.
calendar:
  months: {jan: 1, fev: 2, mar: 3, avr: 4, mai: 5, juin: 6, juil: 7, aou: 8, sep: 9, oct: 10, nov: 11, dec: 12}
  weekdays: {lun: 0, mar: 1, mer: 2, jeu: 3, ven: 4, sam: 5, dim: 6}
  days: {premier: 1}
  shifts: {aujourd: 0, ce: 0, hier: -1, demain: 1, avant-hier: -2, apres-demain: 2, dernier: -1, passe: -1, prochain: 1}
  units: {semaine: week, mois: month, an: year}
