# The French words of ontology/succession.ttl.
nouns:
  chief_executive: [pdg, p-dg, président-directeur, présidente-directrice, président directeur général, ceo]
  managing_director: [dg, directeur général, directrice générale, direction générale]
  vice_president: [vice-président, vice-présidente, vice-présidence]
  president: [président, présidente, présidence]
  executive: [directeur, directrice, administrateur, administratrice, secrétaire, responsable, gérant, gérante, manager,
    trésorier, trésorière, rédacteur, rédactrice, délégué, déléguée, coprésident, coprésidente, coordinateur]
  state_official: [ambassadeur, ambassadrice, préfet, préfète, procureur, procureure, juge]
  professional: [général, amiral, vice-amiral, colonel, professeur, docteur, fondateur, fondatrice, cofondateur]
  official: [gouverneur, commissaire, grand-maître, évêque,
    archevêque, recteur, rectrice, représentant, représentante, conseiller, conseillère, capitaine, commandant,
    haut-commissaire, inspecteur général, chargé mission, adjoint, adjointe, défenseur, défenseure, médiateur, porte-parole]
  local_leader: [maire, adjoint maire, adjointe maire]
  politician: [député, députée, sénateur, sénatrice, chancelier, chancelière, eurodéputé, eurodéputée]
  minister: [ministre, premier ministre, secrétaire d'état, garde des sceaux]
  coach: [entraîneur, entraineur, entraîneuse, sélectionneur, sélectionneuse, coach]
  leader: [chef, cheffe, leader, chef de file]
  boss: [patron, patronne, dirigeant, dirigeante, numéro un]
  helm: [tête, direction, rêne, rênes, commande, commandes, barre]
  position: [poste, fonction, mandat, responsabilité, fauteuil, place, siège, rôle, portefeuille, qualité]
  member: [membre]
  appoint: [nomination, élection, désignation, promotion, investiture, victoire]
  join: [arrivée]
  resign: [démission]
  retire: [retraite]
  depart: [départ]
  dismiss: [limogeage, licenciement, éviction, destitution, révocation, renvoi]
  successor: [successeur, successeure, remplaçant, remplaçante]
  succeed: [remplacement, succession, relève]
  predecessor: [prédécesseur, prédécesseure]
  stopgap: [intérim]
  approval: [approbation, validation, réserve]
verbs:
  appoint: [nommer, élire, désigner, choisir, investir, introniser, propulser, bombarder, porter à tête, placer à tête,
    porter à présidence]
  hire: [recruter, embaucher, engager]
  promote: [promouvoir]
  take_office: [prendre, accéder, hériter, prendre fonction, entrer en fonction, assumer, assurer intérim,
    arriver à tête, récupérer, décrocher]
  join: [rejoindre, intégrer]
  succeed: [succéder, remplacer, détrôner, prendre succession, prendre suite, prendre relais, prendre relève, prendre place de]
  depart: [quitter, partir]
  leave_office: [se retirer, abandonner, renoncer, lâcher, jeter éponge, claquer porte, en aller,
    rendre tablier, tirer révérence, perdre poste, mettre fin fonction, mettre terme fonction]
  resign: [démissionner, se démettre]
  retire: [prendre retraite, partir retraite]
  dismiss: [limoger, licencier, évincer, destituer, révoquer, renvoyer, démettre, écarter, débarquer, virer, remercier,
    relever de fonction, se séparer]
  hand_over: [laisser, passer main, passer flambeau, passer relais, transmettre]
  entrust: [confier]
  hold_office: [occuper, exercer, travailler, officier]
  lead: [diriger, présider, piloter, entraîner]
  pursue: [se consacrer, retourner]
  effective: [prendre effet]
adjectives:
  effective: [effectif, effective]
