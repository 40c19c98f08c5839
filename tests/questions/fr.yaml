# Each first answer, with ways of asking for it. The collection is in tests/asking.py.
'1921-05-03':
- Quand est née Ada Renwald ?
- Quand Ada Renwald est-elle née ?
- quand est nee ada renwald
- date de naissance renwald
- Ada Renwald est née quand ?
- Quand est-ce qu'Ada Renwald est née ?
- Quel jour Ada Renwald a-t-elle vu le jour ?
- À quelle date est née Renwald ?
- C'est quand l'anniversaire d'Ada Renwald ?
- Donnez-moi la date de naissance d'Ada Renwald.
- Peux-tu me dire quand est née la chimiste Ada Renwald ?
- Quand Ada Renwald est-elle venue au monde ?
- quand est elle nee ada renwald
- Quelle est la date d'anniversaire de Renwald ?
- Je voudrais connaître la date de naissance d'Ada Renwald
- Ada Renwald, née quand ?
- Bonjour, savez-vous quand est née Ada Renwald ?
- De quand date la naissance d'Ada Renwald ?
'1921':
- En quelle année est née Ada Renwald ?
- Quelle est l'année de naissance de Renwald ?
- ada renwald est nee en quelle annee
Leeds:
- Où est née Ada Renwald ?
- ou est nee ada renwald
- Quelle est la ville natale d'Ada Renwald ?
- D'où vient Ada Renwald ?
- D'où Ada Renwald est-elle originaire ?
- Dans quelle commune Renwald est-elle née ?
- lieu de naissance ada renwald
- Ada Renwald est née où ?
- De quelle ville Ada Renwald est-elle native ?
- Quelle ville a vu naître Ada Renwald ?
- Où est-ce que Renwald est née ?
- À quel endroit Ada Renwald a-t-elle vu le jour ?
- Où naquit Ada Renwald ?
- Quel est le village natal de Renwald ?
- Où Ada Renwald a-t-elle poussé son premier cri ?
- Ada Renwald vient d'où ?
- Quelle est la ville d'origine d'Ada Renwald ?
- De quelle ville vient Ada Renwald ?
- Dans quelle localité Renwald est-elle venue au monde ?
'1990-03-09':
- Quand est morte Ada Renwald ?
- Quelle est la date de décès d'Ada Renwald ?
- Quand Renwald s'est-elle éteinte ?
- Quand Ada Renwald nous a-t-elle quittés ?
- De quand date la mort d'Ada Renwald ?
- À quand remonte le décès de Renwald ?
- Quand la mort d'Ada Renwald est-elle survenue ?
- Quel jour Ada Renwald est-elle décédée ?
- date mort ada renwald
- Quand Ada Renwald a-t-elle rendu l'âme ?
- Quand est intervenue la disparition de Renwald ?
Paris:
- Où Ada Renwald est-elle décédée ?
- Dans quelle ville Renwald a-t-elle trouvé la mort ?
- lieu du décès d'ada renwald
- Où s'est éteinte Ada Renwald ?
- Où Ada Renwald a-t-elle fini sa vie ?
- Où Renwald a-t-elle terminé ses jours ?
- Où a eu lieu le décès d'Ada Renwald ?
cancer:
- De quoi est morte Ada Renwald ?
- Comment Renwald est-elle morte ?
- Quelle maladie a emporté Ada Renwald ?
- Qu'est-ce qui a tué Ada Renwald ?
- Quelle est la cause de la mort d'Ada Renwald ?
- ada renwald est morte de quoi
- À quoi Ada Renwald a-t-elle succombé ?
- Dans quelles circonstances Renwald est-elle décédée ?
- Des suites de quelle maladie Ada Renwald est-elle morte ?
- Qu'est-ce qui a causé le décès de Renwald ?
- Qu'est-ce qui a emporté Ada Renwald ?
- De quelle maladie souffrait Ada Renwald à sa mort ?
- Pourquoi Ada Renwald est-elle morte ?
- cause décès ada renwald
- De quelle façon Renwald a-t-elle perdu la vie ?
- À quoi est dû le décès d'Ada Renwald ?
- Comment a péri Ada Renwald ?
'68':
- À quel âge est morte Ada Renwald ?
- Quel âge avait Renwald quand elle est morte ?
- a quel age est morte renwald
- Quel âge avait Ada Renwald au moment de son décès ?
- Jusqu'à quel âge Ada Renwald a-t-elle vécu ?
- Combien de temps Ada Renwald a-t-elle vécu ?
- Quel était l'âge d'Ada Renwald à sa mort ?
- Quel âge avait Ada Renwald lorsqu'elle s'est éteinte ?
- Ada Renwald est décédée à quel âge ?
- Quel âge Renwald a-t-elle atteint ?
- Combien d'années Ada Renwald a-t-elle vécu ?
- âge au décès de renwald
'47':
- Quel âge avait Ada Renwald en 1968 ?
'56':
- Quel âge a Tom Orlick ?
- age de tom orlick
- Tom Orlick a quel âge ?
- Quel âge a le fondateur de Halvex ?
Ada Renwald:
- Qui est né à Leeds ?
- Qui est mort à Paris ?
- Qui est mort d'un cancer ?
- Qui a reçu le prix Brannock ?
- Qui a remporté le prix Brannock en 1968 ?
- À qui le prix Brannock a-t-il été décerné ?
- Citez un lauréat du prix Brannock.
- Quelle chimiste est née à Leeds ?
- Quelle personnalité est décédée à Paris ?
- Qui est né le 3 mai 1921 ?
- Qui est originaire de Leeds ?
- Quel scientifique est mort à Paris ?
- Qui a été récompensé par le prix Brannock ?
- Qui s'est vu décerner le prix Brannock ?
- Quelle célébrité a vu le jour à Leeds ?
- Qui est décédé en 1990 ?
- Donnez le nom d'une personne née à Leeds.
- Qui est natif de Leeds ?
- Qui est titulaire du prix Brannock ?
Brannock Prize:
- Quel prix Ada Renwald a-t-elle reçu ?
- Quelles distinctions a obtenues Renwald ?
- Qu'a gagné Ada Renwald en 1968 ?
- De quel prix Ada Renwald est-elle lauréate ?
- Par quel prix Renwald a-t-elle été récompensée ?
- Quelle distinction a été remise à Ada Renwald ?
- Quel prix Renwald s'est-elle vu attribuer ?
- Qu'a remporté Ada Renwald ?
- Quels sont les prix d'Ada Renwald ?
- palmarès d'ada renwald
chemist:
- Qui était Ada Renwald ?
- Quelle était la profession d'Ada Renwald ?
- Que faisait Renwald dans la vie ?
- c'est qui ada renwald
- Quel métier exerçait Ada Renwald ?
- Ada Renwald, c'est qui ?
- Que fait Ada Renwald ?
- Quel était le travail d'Ada Renwald ?
- Qu'est-ce qu'Ada Renwald faisait comme métier ?
- Quelle activité exerçait Renwald ?
- Pour quoi Ada Renwald est-elle connue ?
- Comment Ada Renwald gagnait-elle sa vie ?
- Parle-moi d'Ada Renwald
Tom Orlick:
- Qui a fondé Halvex ?
- Qui est-ce qui a créé Halvex ?
- fondateur halvex
- Par qui Halvex a-t-elle été fondée ?
- Qui est à l'origine de Halvex ?
- qui a cree halvex
- Comment s'appelle le fondateur de la société Halvex ?
- Halvex a été fondée par qui ?
- À qui doit-on la création de Halvex ?
- Quel est le nom du fondateur d'Halvex ?
- Qui a monté Halvex ?
- Quel entrepreneur a lancé Halvex ?
- Qui a mis sur pied Halvex ?
- Qui sont les fondateurs de Halvex ?
- Qui a participé à la fondation de Halvex ?
- c'est qui le fondateur de halvex
- Qui a donné naissance à Halvex ?
Halvex Corp.:
- Qu'a fondé Tom Orlick ?
- Quelle société Tom Orlick a-t-il créée ?
- Qu'est-ce que Tom Orlick a fondé ?
- De quelle entreprise Tom Orlick est-il le fondateur ?
- Quelle entreprise a son siège à Lyon ?
- Qui a racheté Veltrana ?
- À qui Veltrana a-t-elle été vendue ?
- Quelle entreprise Ines Marlow dirige-t-elle ?
- Tom Orlick a fondé quoi ?
- Par qui Veltrana a-t-elle été rachetée ?
- À la tête de quelle entreprise se trouve Ines Marlow ?
- Quelle société est basée à Lyon ?
- Quelle boîte a montée Tom Orlick ?
- Tom Orlick est le fondateur de quoi ?
- Quelle entreprise doit-on à Tom Orlick ?
- Quel groupe siège à Lyon ?
- De quelle société Ines Marlow est-elle la patronne ?
- Quelle entreprise est dirigée par Ines Marlow ?
- Quelle firme a été fondée en 1995 ?
'1995':
- Quand Halvex a-t-elle été fondée ?
- date de creation de halvex
- Depuis quand Halvex existe-t-elle ?
- De quand date Halvex ?
- En quelle année Halvex a-t-elle vu le jour ?
- Quand Tom Orlick a-t-il fondé Halvex ?
- À quand remonte la fondation de Halvex ?
- En quelle année est née Halvex ?
- Depuis quelle année Halvex existe-t-elle ?
- Quelle est l'année de fondation de Halvex ?
- Halvex existe depuis quand ?
- Quand Halvex a-t-elle démarré ?
- Quand Halvex est-elle apparue ?
Lyon:
- Où se trouve le siège de Halvex ?
- Où est basée Halvex ?
- siege social halvex
- Où Halvex a-t-elle son siège ?
- Dans quelle ville Halvex est-elle implantée ?
- Où se situe Halvex ?
- Où siège Halvex ?
- Où est installé le siège de Halvex ?
- Quelle ville abrite le siège de Halvex ?
- Quelle ville accueille le siège social de Halvex ?
- Halvex est basée où ?
- Où sont les bureaux de Halvex ?
- Où Halvex a-t-elle établi son siège ?
kettles:
- Que fabrique Halvex ?
- Que produit Halvex ?
Sotrelec Ltd.:
- Pour qui travaille Eva Dunmore ?
- Où travaille Dunmore ?
- Quel est l'employeur d'Eva Dunmore ?
- Qui emploie Eva Dunmore ?
- Chez qui Eva Dunmore travaille-t-elle ?
- De quelle société Clara Wendt est-elle la présidente ?
- Pour quelle entreprise Eva Dunmore a-t-elle travaillé ?
- Que dirige Clara Wendt ?
- Dans quelle boîte bosse Eva Dunmore ?
- Quelle société emploie Dunmore ?
- Eva Dunmore travaille pour qui ?
- Où Eva Dunmore est-elle employée ?
- Où exerce Eva Dunmore ?
- À quelle entreprise appartient Eva Dunmore ?
- De quelle organisation Eva Dunmore est-elle membre ?
- Dans quel club joue Eva Dunmore ?
Clara Wendt:
- Qui est le président de Sotrelec ?
- Qui préside Sotrelec ?
- Qui est à la tête de Sotrelec ?
- patron de sotrelec
- Qui est la présidente de Sotrelec ?
- Par qui Sotrelec est-elle dirigée ?
- Qui occupe le poste de président de Sotrelec ?
- Quel est l'actuel président de Sotrelec ?
- Qui assure la présidence de Sotrelec ?
- Qui est aux commandes de Sotrelec ?
- Qui chapeaute Sotrelec ?
- Qui est le numéro un de Sotrelec ?
- Qui a présidé Sotrelec ?
- Sotrelec est dirigée par qui ?
- Qui exerce les fonctions de président chez Sotrelec ?
Hugo Stavely:
- Qui est le vice-président de Sotrelec ?
Piet Vermaas:
- Qui est le maire de Delft ?
- Cite un maire de Delft.
'12400':
- Combien d'habitants compte Norbury ?
- Combien y a-t-il d'habitants à Norbury ?
- population de norbury
- Quel est le nombre d'habitants de la ville de Norbury ?
- Combien de gens habitent à Norbury ?
- combien d habitants a norbury
- À combien s'élève la population de Norbury ?
- Norbury compte combien d'habitants ?
- Quelle est la taille de la population de Norbury ?
- Il y a combien d'habitants à Norbury ?
- Combien de personnes résident à Norbury ?
- nb habitants norbury
- Norbury a combien d'habitants ?
- Quelle population compte Norbury ?
- Combien d'âmes compte le village de Norbury ?
- Combien d'habitants recensait-on à Norbury ?
Oslo:
- Quelle est la capitale de la Norvège ?
- capitale norvege
- Quelle ville est la capitale de la Norvège ?
- c'est quoi la capitale de la norvège
- Quelle est la capitale norvégienne ?
- Quel est le chef-lieu de la Norvège ?
- Quelle ville sert de capitale à la Norvège ?
- La Norvège a quelle capitale ?
Norway:
- De quel pays Oslo est-elle la capitale ?
- Quel pays a pour capitale Oslo ?
- Oslo est la capitale de quel pays ?
- Quel est le pays dont la capitale est Oslo ?
krone:
- Quelle est la monnaie de la Norvège ?
- Avec quelle monnaie paie-t-on en Norvège ?
- Quelle devise a cours en Norvège ?
- Quelle est la devise norvégienne ?
- Avec quoi paie-t-on en Norvège ?
- En quelle monnaie paye-t-on en Norvège ?
Norbury Water Agency:
- Que signifie NWA ?
- Que veut dire le sigle NWA ?
- Qu'est-ce que la NWA ?
- NWA, ça veut dire quoi ?
- À quoi correspond l'acronyme NWA ?
- Quel est le nom complet de la NWA ?
- Qu'est-ce que NWA signifie ?
- NWA, c'est quoi ?
- Que désignent les lettres NWA ?
- Que se cache-t-il derrière le sigle NWA ?
- De quoi NWA est-il l'abréviation ?
- Quel organisme est désigné par le sigle NWA ?
- Que représente le sigle NWA ?
- Développez le sigle NWA.
- Quel est le nom long de NWA ?
NWA:
- Quel est le sigle de la Norbury Water Agency ?
- Comment abrège-t-on Norbury Water Agency ?
- Sous quel sigle connaît-on la Norbury Water Agency ?
- Comment s'abrège Norbury Water Agency ?
- Quel acronyme désigne la Norbury Water Agency ?
- Par quel sigle désigne-t-on la Norbury Water Agency ?
Ines Marlow:
- Qui a succédé à Paul Kerdrain ?
- Qui remplace Kerdrain ?
- Qui est le successeur de Paul Kerdrain ?
- Par qui Paul Kerdrain a-t-il été remplacé ?
- Qui est le PDG de Halvex ?
- Qui a pris la suite de Paul Kerdrain ?
- Qui a été nommé directeur général de Halvex ?
- Qui a succédé à Paul Kerdrain à la tête de Halvex ?
Paul Kerdrain:
- À qui Ines Marlow a-t-elle succédé ?
- Qui Ines Marlow remplace-t-elle ?
- Qui est le prédécesseur d'Ines Marlow ?
- Ines Marlow a succédé à qui ?
- Qui a démissionné de Halvex ?
- Qui est l'ancien PDG de Halvex ?
- À qui succède Ines Marlow ?
'2024-03-05':
- Quand Ines Marlow a-t-elle été nommée ?
- Depuis quand Ines Marlow dirige-t-elle Halvex ?
Veltrana Inc.:
- Qu'a racheté Halvex ?
- Quelle société Halvex a-t-elle achetée ?
Orbis Holdings:
- Qui a vendu Veltrana ?
- À qui Halvex a-t-elle racheté Veltrana ?
$40 million:
- Pour combien Halvex a-t-elle racheté Veltrana ?
- Quel est le montant du rachat de Veltrana ?
- Combien a coûté Veltrana ?
Joris Veldkamp:
- Qui est le maire de Gouda ?
Lucie Marchal:
- Qui dirige Tessalor ?
- Qui est née à Londres ?
'True':
- Ada Renwald est-elle née à Leeds ?
- Est-ce que Tom Orlick a fondé Halvex ?
president:
- Quel poste occupe Clara Wendt chez Sotrelec ?
- Quel est le rôle de Clara Wendt au sein de Sotrelec ?
- Quelles sont les fonctions de Wendt ?
- Que fait Clara Wendt chez Sotrelec ?
'25':
- Quel âge avait Tom Orlick lorsqu'il a fondé Halvex ?
unknown:
- Où est née Anna Orlick ?
- Qui a fondé la Banque de Norbury ?
- Qui a succédé à Ines Marlow ?
- Qui a racheté Halvex ?
- Qui a reçu le prix Brannock en 1970 ?
- Quand est mort Tom Orlick ?
- Qui est le ministre des Transports ?
not_understood:
- Où est née la femme de Tom Orlick ?
- Qui n'est pas né à Leeds ?
- Qui a assassiné Ada Renwald ?
- Quelle est la superficie de Norbury ?
- Où est enterrée Ada Renwald ?
- Combien de salariés compte Halvex ?
- Qui connaît Tom Orlick ?
