# The French words of ontology/questions.ttl. They have these concepts only in a question.
questions:
  ask_who: [qui, ki, qui est-ce qui, qui est-ce que]
  ask_what: [quel, quelle, quels, quelles, que, "qu'", quoi, lequel, laquelle, lesquels, lesquelles, "qu'est-ce qui",
    "qu'est-ce que", comment ... appelle, comment ... appelait, comment ... appellent, comment ... nomme,
    comment ... nommait, appelle comment, appelait comment, "qu'est ce qui"]
  ask_where: [où]
  ask_when: [quand, il y a combien de temps]
  ask_how: [comment, quelle manière, quelle façon]
  ask_why: [pourquoi]
  ask_how_many: [combien, nombre, nb, nbre]
  ask_how_long: [combien de temps, "combien d'années"]
  ask_how_old: [quel âge]
  light_word: [être, est, était, étaient, sont, fut, été, sera, avoir, a, à, ont, avait, eu, le, la, les, "l'", un, une,
    de, "d'", du, des, au, aux, en, dans, par, pour, sur, chez, avec, comme, depuis, vers, sous, "jusqu'", auprès,
    au sein, en tant que, ce, "c'", ça, cela, cet, cette, ces, celui, celle, ceux, se, "s'", son, sa, ses, leur, leurs,
    lui, il, elle, ils, elles, "on", t, t-il, t-elle, t-on, "t'il", y, je, "j'", me, "m'", moi, nous, tu, vous,
    est-ce que, "est-ce qu'", dont, citer, cite, citez, donner, donne, donnez, nommez, nomme, dire, dis, dites,
    indiquer, indiquez, pouvoir, peux, pouvez, peut, pourriez, savoir, sais, sait, savez, connaître, connais,
    connaissez, voudrais, aimerais, veux, cherche, rappelle, liste, "s'il vous plaît", "s'il te plaît", svp, stp, merci,
    bonjour, nom, noms, appeler, appelle, exactement, exact, exacte, au juste, précisément, précise, précis, environ,
    approximativement, à peu près, officiel, officielle, officiellement, déjà, donc, alors, total, totale, estimé, mot,
    terme, lettres, au moment, lors, connu, connue, célèbre, principal, principale, compter, compte, comptait, recense,
    recenser, dénombre, élève, élever, "quelqu'un", type, genre, "à l'origine", et, vu, salut, ou bien, parle, parlez,
    fête, fêter, bien, vraiment, au fait]
  do_word: [faire, fait, faisait, font]
  now_word: [maintenant, "aujourd'hui", actuellement, actuel, actuelle, en ce moment, à présent, cette année, toujours]
  former: [ancien, ancienne, anciens, ex, autrefois, anciennement, auparavant, précédent, précédente]
  time_word: [lorsque, "lorsqu'", pendant, durant]
  before_word: [avant]
  after_word: [après]
  happen_word: [avoir lieu, eu lieu, survenu, survenue, intervenu, intervenue, arrivé, passé, venir, vient, venait,
    viennent]
  year_word: [année, an, ans]
  month_word: [mois]
  day_word: [date, jour, moment, époque]
  location: [lieu, endroit, localité, localisation, emplacement, adresse]
  city: [ville, commune, village, cité, agglomération]
  country: [pays, nation]
  state_form_word: [république, royaume]
  province: [état, province, région, département, territoire, comté, canton, district, oblast]
  person: [personne, personnalité, individu]
  people_word: [personnes, gens, monde, âmes, résidants]
  organization: [organisation, organisme, institution, structure, groupe, établissement, mouvement]
  company: [entreprise, société, compagnie, firme, boîte, marque]

  be_born: [né, née, nés, naître, naquit, naît, naissance, voir le jour, vu le jour, vit le jour, voit le jour,
    venir au monde, venu au monde, venue au monde, vint au monde, vient au monde, premier cri, poussé ... premier cri]
  birth_place_word: [ville natale, village natal, commune natale, natif, native, ville de naissance,
    commune de naissance, "ville d'origine"]
  birth_day_word: [anniversaire]
  origin_word: [originaire, origine, origines, "(d'où) ... vient", "(d'où) ... venait", vient de, "vient d'", issu,
    issue]
  die: [mort, morte, morts, mourir, mourut, meurt, décès, décédé, décédée, décéder, décéda, disparu, disparue,
    disparaître, disparition, éteint, éteinte, éteindre, succombé, succomber, péri, périr, perdu la vie, perdre la vie,
    trouvé la mort, trouver la mort, "rendu l'âme", dernier souffle, dernier soupir, nous a quittés, nous ... quitté,
    trépassé, fini ses jours, fini ... vie, terminé ... jours, terminé ... vie, derniers jours, quitté ce monde, expiré]
  kill_word: [tuer, tué, tuée, assassiné, assassinée, emporté, emportée, emporter, coûté la vie, eu raison]
  cause_word: [cause, causes, causé, causer, provoqué, provoquer, entraîné, raison, circonstances, suites, suite, dû,
    due]
  ailment_word: [maladie, mal, affection, pathologie, souffrait]
  age_word: [âge, âgé, âgée]
  lifespan_word: [vécu, durée de vie, longévité, atteint, atteindre]
  reside_word: [vivre, vivent, vit, habiter, habitent, habite, résider, résident, abriter, abrite, peuplent]
  population_word: [population, habitant, habitants, résidents, peuplé, peuplée, hab, taille de la population,
    démographie]

  found: [fonder, fondé, fondée, fonda, fondation, cofondé, cofondée, cofonder, co-fondé, créer, créé, créée, créa,
    création, lancer, lancé, lancée, lancement, monter, monté, montée, mis sur pied, mise sur pied, mis en place,
    mise en place, constitué, constituée, institué, instituée, formé, formée, ouvert, ouverte, ouvert ses portes,
    "à l'origine de", "à l'origine du", "à l'origine des", "à l'origine d'", initié, doit-on, "l'initiative",
    donné naissance, démarré, démarrer, débuté, commencé, apparu, apparue, participé à ... fondation,
    participé à ... création, bâti, inauguré, inaugurée]
  founder_word: [fondateur, fondatrice, cofondateur, cofondatrice, co-fondateur, créateur, créatrice, père fondateur,
    initiateur, membre fondateur]
  exist_word: [exister, existe, existence, ancienneté]
  date_back_word: [(quand) date, (quand) datent, (année) date, date de (quand), remonte, remonter]
  based: [basé, basée, basés, installé, installée, implanté, implantée, établi, établie, domicilié, domiciliée, siéger,
    siègent, siégeait]
  headquarters_word: [siège, siège social, quartier général, qg, bureaux, locaux, base]
  situated_word: [trouver, trouve, trouvent, trouvait, situé, située, situe, situer, localisé, localisée, accueille,
    accueillir, héberge, héberger]
  capital_word: [capitale, chef-lieu, chef lieu, préfecture, siège du gouvernement, capitale administrative]
  currency_word: [monnaie, devise, unité monétaire, argent, monnaie nationale, paie-t-on, paye-t-on, on paie, on paye]
  use_word: [utiliser, utilise, utilisé, utilisée, utilisent, sert, servir, a cours, en vigueur, circule,
    en circulation, emploie-t-on, fait office]
  abbreviation_word: [sigle, abréviation, acronyme, initiales, abrégé, abrégée, abréger, abrège, signifier, signifie,
    signifient, signification, veut dire, veulent dire, voulait dire, veut ... dire, nom complet, en toutes lettres,
    en entier, forme longue, forme développée, développé du, correspond, correspondent, désigne, désignent, renvoie,
    sens, définition, cache derrière, intitulé complet, nom long, représente, représentent, cache ... derrière,
    développez, développe ... (sigle), explicitez, désigné par, dénomination complète]
  make_word: [fabriquer, fabrique, fabriqué, produire, construire, construit, développer, commercialiser, commercialise]
  maker_word: [fabricant, constructeur]
  product_word: [produit, produits]

  occupation_word: [métier, profession, fonction, fonctions, poste, emploi, rôle, titre, travail, activité, occupation,
    job, boulot, dans la vie, mandat, activité professionnelle, grade, statut, carrière, professionnellement,
    gagnait ... vie, gagne ... vie, gagner ... vie, gagné ... vie, spécialité, domaine]
  hold_word: [occuper, occupe, occupait, occupé, exercer, exerce, exerçait, exercé, remplir, assure, détient, posséder,
    possède, joue]
  work_word: [travailler, travaille, travaillait, travaillé, employer, emploie, employait, employé, employée, salarié,
    salariée, bosse, bosser, enseigne, enseigner, enseignait, rattaché, rattachée, affilié, collabore, écrit pour,
    (pour) ... écrit, officie, appartient, fait partie, le compte, membre, membres, (où) exerce, (où) exerçait,
    (où) ... exerce, (club) ... joue, (club) ... joué, (équipe) ... joue, (équipe) ... joué, évolue, appartenait,
    appartenu, milite]
  employer_word: [employeur, lieu de travail]
  lead_word: [diriger, dirige, dirigé, dirigée, dirigeait, présider, préside, présidé, présidée, gouverne, gouverner,
    gère, gérer, (qui) pilote, mène, à la tête, aux commandes, aux manettes, à la direction, à la barre, commande,
    chapeaute, chapeauter, dirigent, mené, menée, tient les rênes, administre]
  head_word: [patron, patronne, dirigeant, dirigeante, responsable, numéro un, boss, chef, leader, "chef de l'État",
    "chef d'État"]
  ruler_word: [roi, reine, empereur, impératrice, monarque, souverain, sultan]
  subordinate_word: [vice, adjoint, adjointe, suppléant, suppléante]
  award_word: [prix, récompense, récompenses, distinction, distinctions, médaille, décoration, trophée, honneur,
    palmarès, laurier, lauriers]
  receive_word: [recevoir, reçu, reçue, reçut, reçoit, obtenir, obtenu, obtenue, obtint, remporter, remporté, remportée,
    gagner, gagné, gagnée, décerné, décernée, décerner, attribué, attribuée, remis, remise, décroché, récompensé,
    récompensée, décoré, décorée, honoré, honorée, distingué, couronné, primé, partagé, valu, attribuer, remettre,
    accorder, accordé, accordée, octroyé, reçus, consacré]
  confer: [(qui) décerne, (qui) attribue, (qui) remet]
  winner_word: [lauréat, lauréate, lauréats, gagnant, gagnante, vainqueur, récipiendaire, titulaire]

  succeed: [succéder, succède, succédé, remplacer, remplace, remplacé, remplacée, pris la suite, pris ... suite,
    pris ... succession, pris ... place, pris ... relève, pris ... relais, prend ... suite, prend ... place,
    prend ... succession]
  successor_word: [successeur, successeure, remplaçant, remplaçante]
  predecessor_word: [prédécesseur, prédécesseure]
  precede_word: [précéder, précédé, précédait]
  appoint: [nommé, nommée, nomination, élu, élue, pris ses fonctions, entré en fonction, entrée en fonction,
    pris ... tête, prend ... tête, pris ... direction, rejoint, recruté, recrutée, désigné, désignée]
  become_word: [devenir, devenu, devenue, devient]
  leave_office: [démissionner, démissionné, démission, quitter, quitté, quitte, départ, limogé, limogée]
  buy: [acheter, acheté, achetée, racheter, racheté, rachetée, acquérir, acquis, acquise, rachat, acquisition, achat,
    repris, reprise]
  sell: [vendre, vendu, vendue, vente, céder, cédé, cédée, cession]
  buyer_word: [acheteur, acquéreur, repreneur]
  seller_word: [vendeur]
  cost: [payer, payé, payée, coûter, coûté, coûte, déboursé, dépensé]
  price_word: [montant, somme, coût, (à quel) prix, (pour quel) prix, "prix d'achat", prix du rachat, prix de vente]
  say: [dit, déclaré]
