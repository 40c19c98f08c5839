# The French words of ontology/succession.ttl.
nouns:
  chief_executive: [pdg, p-dg, président-directeur, présidente-directrice, président directeur général, ceo]
  managing_director: [dg, directeur général, directrice générale, direction générale]
  secretary_general: [secrétaire général, secrétaire générale, secrétariat général]
  vice_president: [vice-président, vice-présidente, vice-présidence]
  president: [président, présidente, présidence]
  executive: [directeur, directrice, administrateur, administratrice, secrétaire, responsable, gérant, gérante,
    manager, manageur, trésorier, trésorière, rédacteur, rédactrice, délégué, déléguée, coprésident, coprésidente,
    coordinateur, coordinatrice, coordonnateur, coordonnatrice, codirecteur, codirectrice, drh, vice-pdg, proviseur,
    proviseure, designer, conservateur en chef, conservatrice en chef, rédacteur en chef, rédactrice en chef,
    économiste en chef]
  state_official: [préfet, préfète, sous-préfet, sous-préfète, procureur, procureure, procureur général,
    procureure générale, avocat général, avocate générale, défenseur droit, défenseure, juge, consul, haut-commissaire,
    haute-commissaire, chef état-major armée]
  envoy: [ambassadeur, ambassadrice, émissaire, représentant permanent, représentante permanente, envoyé spécial,
    envoyée spéciale, nonce]
  professional: [général, amiral, vice-amiral, colonel, professeur, docteur, fondateur, fondatrice, cofondateur,
    cardinal]
  official: [gouverneur, gouverneure, commissaire, grand-maître, évêque, archevêque, recteur, rectrice, représentant,
    représentante, conseiller, conseillère, capitaine, commandant, commandante, inspecteur général,
    inspectrice générale, contrôleur général, contrôleuse générale, chargé mission, chargée mission, médiateur,
    médiatrice, présentateur, présentatrice, animateur, animatrice, chroniqueur, chroniqueuse, questeur, questeure,
    rapporteur général, rapporteure générale, référent, référente, bâtonnier, doyen de faculté, grand rabbin,
    chef état-major]
  press_officer: [porte-parole]
  deputy: [adjoint, adjointe, premier adjoint, première adjointe, conseiller municipal, conseillère municipale,
    directeur de cabinet, directrice de cabinet, chef de cabinet, cheffe de cabinet]
  local_leader: [maire, maire-adjoint, maire-adjointe, adjoint maire, adjointe maire, bourgmestre]
  legislator: [député, députée, sénateur, sénatrice, eurodéputé, eurodéputée]
  politician: [chancelier, chancelière]
  minister: [ministre, vice-ministre, vice-premier ministre, secrétaire d'état, garde sceaux, garde sceau,
    chef diplomatie, cheffe diplomatie, secrétaire à défense, secrétaire à trésor, secrétaire à commerce]
  prime_minister: [premier ministre, première ministre, chef gouvernement, cheffe gouvernement]
  coach: [entraîneur, entraineur, entraîneuse, sélectionneur, sélectionneuse, coach]
  leader: [chef, cheffe, leader, chef de file]
  boss: [patron, patronne, dirigeant, dirigeante, numéro un, numéro deux, numéro trois, numéro 1, numéro 2, boss]
  helm: [tête, direction, rêne, rênes, commande, commandes, barre, manette, manettes]
  position: [poste, fonction, mandat, responsabilité, fauteuil, place, siège, rôle, portefeuille, qualité, maroquin]
  field: [état-major]
  member: [membre]
  appoint: [nomination, désignation, promotion, recrutement]
  vote_in: [élection, victoire]
  take_office: [accession, prise de fonction, entrée en fonction, investiture]
  join: [arrivée]
  resign: [démission]
  retire: [retraite, départ retraite]
  depart: [départ]
  dismiss: [limogeage, licenciement, éviction, destitution, révocation, renvoi, mise à écart]
  successor: [successeur, successeure, successeuse, remplaçant, remplaçante]
  succeed: [remplacement, succession, relève]
  predecessor: [prédécesseur, prédécesseure]
  national_election: [présidentielle, élection présidentielle]
  in_charge: [charge]
  benefit: [profit]
  stopgap: [intérim]
  approval: [approbation, validation, réserve]
verbs:
  appoint: [nommer, désigner, choisir, propulser, bombarder, porter à tête, placer à tête, porter à présidence,
    appeler à tête, confirmer à poste, catapulter, coopter]
  vote_in: [élire, introniser]
  swear_in: [investir]
  hire: [recruter, embaucher, engager, débaucher]
  promote: [promouvoir]
  take_office: [prendre, accéder, hériter, prendre fonction, entrer en fonction, assumer, arriver à tête,
    arriver à poste, arriver à présidence, arriver à direction, récupérer, décrocher, reprendre tête,
    reprendre direction, reprendre rêne, reprendre présidence, reprendre poste, reprendre commande, retrouver poste,
    retrouver fauteuil, obtenir poste, s'installer à tête, revenir à tête, endosser, ravir, s'emparer présidence,
    remporter présidence]
  win_office: [remporter élection, gagner élection, remporter présidentielle]
  stand_in: [assurer intérim, assumer intérim, faire intérim, prendre intérim, exercer intérim]
  join: [rejoindre, intégrer, entrer à gouvernement]
  make_entry: [faire entrée, faire arrivée]
  succeed: [succéder, remplacer, détrôner, prendre place de]
  follow_on: [prendre succession, prendre suite, prendre relais, prendre relève, reprendre flambeau,
    assurer succession, assurer relève]
  depart: [quitter, partir]
  leave_office: [se retirer, abandonner, renoncer, lâcher, lâche, en aller, perdre poste, perdre fonction,
    perdre mandat, perdre présidence, mettre fin fonction, mettre terme fonction, mettre fin mandat,
    mettre terme mandat, rendre mandat, remettre mandat]
  walk_out: [jeter éponge, claquer porte, claque porte, rendre tablier, rend tablier, rendre écharpe, tirer révérence,
    quitter navire, faire valise]
  cease: [être ne plus, être n' plus, occuper ne plus, exercer ne plus, cesser]
  resign: [démissionner, se démettre]
  retire: [prendre retraite, partir retraite]
  dismiss: [limoger, licencier, évincer, destituer, révoquer, démettre, débarquer, virer, congédier,
    relever de fonction, suspendre de fonction, décharger de fonction, déchoir de mandat, se séparer,
    pousser vers sortie, pousser à démission, pousser à départ, contraindre à démission, contraindre à départ,
    forcer à démission, acculer à démission, mettre à porte, mettre à pied, mettre à écart, écarter, renvoyer]
  let_go: [remercier, muter]
  hand_over: [laisser, transmettre, céder place, céder poste, céder fauteuil, céder présidence, céder direction,
    céder tête, céder rêne, céder commande]
  pass_baton: [passer main, passer flambeau, passer relais, passer témoin]
  entrust: [confier]
  submit: [présenter, remettre, donner démission, poser démission, envoyer, adresser, déposer]
  must: [devoir]
  in_charge: [charger]
  renew: [reconduire, renouveler]
  hold_office: [occuper, exercer, travailler, officier]
  lead: [piloter]
  preside: [diriger, présider, entraîner]
  pursue: [se consacrer, retourner]
  effective: [prendre effet]
adjectives:
  effective: [effectif, effective]
