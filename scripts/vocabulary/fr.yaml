# Corrections to the derived French vocabulary. `Language` in corrections.py explains the keys.
personal_pronouns: 'je moi nous vous tu'
demonym: ''
sources:
  - [omw-1.4/fra/wn-data-fra.tab, 1]
  - [extended_omw/wikt/wn-wikt-fra.tab, 2]
suffixes: 'person=iste,logue,icien event=tion,ement,age abstraction=isme,ité,ance,ence,erie'
feminines: |
  eur>euse teur>trice deur>drice eur>eure er>ère en>enne on>onne if>ive el>elle eux>euse t>te d>de é>ée in>ine s>se
  i>ie u>ue al>ale
nouns: |
  man=homme,monsieur woman=femme,dame,madame,demoiselle boy=garçon girl=fille,fillette father=père,papa
  mother=mère,maman son=fils brother=frère sister=sœur,soeur husband=mari,époux wife=épouse uncle=oncle aunt=tante
  nephew=neveu niece=nièce widow=veuve widower=veuf grandfather=grand-père grandmother=grand-mère
  grandson=petit-fils granddaughter=petite-fille king=roi queen=reine prince=prince princess=princesse
  emperor=empereur empress=impératrice duke=duc duchess=duchesse countess=comtesse pope=pape monk=moine
  nun=religieuse,nonne son-in-law=gendre brother-in-law=beau-frère sister-in-law=belle-sœur stepfather=beau-père
  stepmother=belle-mère half-brother=demi-frère half-sister=demi-sœur businessman=homme_d'affaires
  businesswoman=femme_d'affaires president=président vice-president=vice-président
  ceo=pdg,p-dg,président-directeur_général,directeur_général director=directeur premier=premier_ministre
  chancellor=chancelier,chancelière secretary=secrétaire secretary-general=secrétaire_général
  lawmaker=député,parlementaire official=responsable,officiel,haut_fonctionnaire
  politician=élu,eurodéputé,homme_politique coach=entraîneur,entraineur,sélectionneur boss=patron
  governor=gouverneur chief=chef captain=capitaine executive=gérant film_director.n.01=réalisateur,cinéaste
  civil_servant.n.01=fonctionnaire adviser=conseiller protester=manifestant employee=salarié
  driver=chauffeur,conducteur,automobiliste child=enfant student=étudiant,lycéen,élève,collégien runner=coureur
  winner=vainqueur,gagnant,lauréat activist=militant youth=jeune casualty=blessé supporter=supporter,supporteur
  fan=fan successor=successeur counterpart=homologue ally=allié founder=fondateur,cofondateur
  champion.n.01=champion victim=victime actor=acteur,comédien athlete=triathlète,sportif,duathlète minor=mineur
  lawyer=avocat manufacturer=constructeur,fabricant national=ressortissant
  relative=proche,compagnon,compagne,conjoint
  :professional=animateur,musher,présentateur,gardien,attaquant,buteur,défenseur,patineur,économiste,grimpeur
  :professional=industriel,arbitre,astrophysicien,boxeur,correspondant,handballeur,syndicaliste,abbé,mollah
  person=intéressé,inscrit,requérant,tenant,favori,favorite,disparu,personnalité,personnage,kamikaze,assuré
  person=retraité,accusé,prévenu,ancien,bénévole,internaute,usager,finaliste,rescapé,sinistré,riverain
  person=mis_en_cause,star,vedette,inconnu,malade,héros
  company=entreprise,société,enseigne,opérateur,start-up,géant,multinationale,assureur,transporteur,distributeur
  company=cabinet,avionneur,prestataire subsidiary=filiale
  group=groupe,équipage,effectif,renfort,peloton,cortège,élite population=population majority=majorité
  minority=minorité class=classe
  organization=ong,autorité,instance,direction,collectif,préfecture,mairie,organisme,état-major,formation
  organization=établissement,fondation,patronat,haut-commissariat,rectorat,collectivité,groupuscule,chancellerie
  organization=fisc,régie,guérilla embassy=ambassade opposition=opposition coalition=coalition
  federation=fédération,confédération university=université,faculté hospital=hôpital institute=institut
  institution=institution government=exécutif,administration agency=parquet court=juridiction
  media=média,chaîne,radio,télévision,hebdomadaire legislature=chambre,congrès,assemblée military=troupe
  team=club,sélection,écurie country=nation,république,état,royaume,émirat capital=capitale
  city=métropole,commune,agglomération,cité,localité,municipalité village=village
  province=département,canton,comté,wilaya,gouvernorat area=zone,secteur,terrain,périmètre,alentours,périphérie
  neighborhood=quartier world=monde north=nord south=sud east=est west=ouest
  location=nord-ouest,nord-est,sud-ouest,sud-est,terre,sol,forêt,exoplanète,galaxie,soleil bridge=pont
  facility=rond-point,péage,circuit,échangeur,parvis,quai,palais,barrage,observatoire,métro,périphérique,parking
  facility=siège car=voiture truck=camion,camionnette,fourgon bus=car,autocar
  vehicle=blindé,vélo,moto,taxi,tramway,drone,engin,vtt,char,canadair,tgv,ter,semi-remorque,rover product=produit
  system=système,dispositif artifact=console,plateforme,carte,maillot,panneau,matériel,décodeur,puce
  gold=or,bronze office=poste,fonction,présidence,emploi,mandat,portefeuille law=loi article=article study=étude
  message=information,renseignement,donnée,page,plainte,question,nouvelle,courrier,lettre,palmarès,arrêté
  message=ordonnance,alerte money=argent,smic,pib,indemnité,prime,allocation,pension price=prix,tarif
  salary=salaire,rémunération tax=impôt,taxe percent=pour_cent hundred=centaine thousand=millier
  quantity=vingtaine,quarantaine,cinquantaine,soixantaine,quinzaine,plupart,total
  period=quinquennat,délai,week-end,mi-temps,mi-journée,législature,durée,rentrée,présent,séjour
  clock_time=utc,gmt election=présidentielle,primaire,législative,scrutin,municipale
  investigation=enquête,investigation call=appel
  competition=championnat,épreuve,finale,coupe,triathlon,duathlon,marathon,rallye,mondial,contre-la-montre,tour
  competition=étape,manche,relais increase=hausse,montée,remontée decline=baisse,recul resignation=démission
  appointment=nomination,désignation arrest=arrestation,interpellation
  dismissal=licenciement,limogeage,éviction,destitution,révocation departure=départ arrival=arrivée
  replacement.n.01=remplacement succession=succession retirement=retraite acquisition=rachat,acquisition
  merger=fusion negotiation=négociation,pourparlers debate=débat announcement=annonce
  meeting=meeting,conférence,sommet,séance defeat=défaite attack=agression,frappe violence=violence
  conflict=conflit marriage=mariage flight=vol visit=visite earthquake=tremblement
  event=sortie,mise,prise,rupture,recel,recours,pourvoi,reprise,ouverture,fermeture,passage,annulation
  event=qualification,essai,fête,transport,recherche,venue,levée,contrôle,fouille,mission,signature,exposition
  event=spectacle,drame,coup,réaction,offensive,embauche,relève,relance,covoiturage,saisine,échappée,tuerie
  event=déroute,crue,conquête,contre-attaque,contre-offensive,plongeon
  abstraction=fois,partie,chose,sein,côté,abord,encontre,cause,cours,moyen,écart,compte,rôle,cadre,source,type
  abstraction=issue,travers,classement,bilan,milieu,environnement,marché,économie,filière,large,suite,fond,bout
  abstraction=rythme,histoire,niveau,lien,commun,droite,gauche,grâce,part,face,température,chaleur,froid,record
  abstraction=score,religion,détriment,technologie,figure,biais,contre,créance,esprit,islam,profession,partenariat
  abstraction=dépit,instar,naine,notoriété
  idea=projet,solution,initiative,option,fait,objet,matière,élément,thème,opinion,avis,hypothèse,risque,nécessité
  idea=besoin,affaire
  :person=otage,junior,déséquilibré,handicapé,condamné,novice,chauffard,bachelier,médaillé,vice-champion
  :official=sous-préfet,haut-commissaire,recteur,cheikh,bourgmestre,échevin
  minister=vice-ministre,garde_des_sceaux board=directoire
verbs: |
  :be=être :have=avoir,posséder,détenir,disposer :become=devenir,redevenir :die=mourir,décéder,périr,succomber
  :act=faire,prendre,mettre,tenir,mener,laisser,porter,viser,saisir,garder,conserver,maintenir,retenir,déployer
  :act=déposer,poser,ouvrir,fermer,annuler,suspendre,refuser,empêcher,éviter,tenter,essayer,voter,approuver,signer
  :act=lancer,organiser,agir,intervenir,renoncer,inscrire,accueillir,emparer,débloquer,occuper,soumettre,exercer
  :act=assumer,entreprendre,procéder,reprendre,bloquer,écarter,repousser,renverser,détourner,enchaîner,servir
  :act=tirer,pousser,couvrir,gérer,traiter,fixer,reporter,sauver,engager,adjoindre,commémorer,doter,dresser
  :act=pallier,atténuer,fêter,renouer
  :event=aller,venir,passer,pouvoir,devoir,falloir,trouver,retrouver,prévoir,comprendre,attendre,compter,présenter
  :event=rendre,toucher,situer,marquer,manquer,subir,souffrir,connaître,représenter,former,relever,valoir,tourner
  :event=partager,suivre,dater,tendre,risquer,soutenir,appuyer,intituler,affecter,figurer,apporter,emporter,élever
  :event=afficher,avancer,étendre,perturber,entraîner,destiner,absorber,désoler
  :communicate=proposer,évoquer,demander,exiger,réclamer,menacer,nier,démentir,promettre,montrer,révéler,dévoiler
  :communicate=publier,exprimer,signaler,citer,décrire,prononcer,adresser,justifier,revendiquer,diffuser,suggérer
  :communicate=appeler,mentionner,plaider
  :think=décider,espérer,souhaiter,envisager,choisir,préférer,privilégier,craindre,oublier,imaginer,réfléchir
  :think=songer,douter,ignorer
  :move=déplacer,circuler,parcourir,évacuer,voyager,rapprocher,conduire,rouler,défiler,voler,atterrir,décoller
  :change=évoluer,changer,transformer :happen=dérouler,éclater,exploser,effondrer,écraser
  say=dire,déclarer,annoncer,affirmer,ajouter,préciser,expliquer,confirmer,rappeler,souligner,rapporter,assurer
  say=noter,répondre,raconter,commenter,insister,prétendre,conclure,répéter,réaffirmer,confier,témoigner,répliquer
  say=rétorquer,résumer,marteler,indiquer conjecture=estimer,penser,croire,juger,considérer,supposer
  cognize=savoir discover=découvrir,apprendre,constater,déterminer,identifier
  confess=reconnaître,avouer,admettre,concéder advise=prévenir,avertir,informer,alerter,conseiller
  inquire=interroger,questionner complain=déplorer,regretter,plaindre,protester
  talk=parler,discuter,entretenir,dialoguer settle=négocier,convenir,débattre
  judgment=dénoncer,critiquer,saluer,féliciter,remercier,contester,fustiger,reprocher,célébrer
  urge=inviter,recommander,inciter,exhorter,encourager indicate=prouver,refléter dub=qualifier,surnommer,baptiser
  order=ordonner,convoquer allow=autoriser,permettre,tolérer
  appoint=nommer,élire,réélire,désigner,promouvoir,reconduire,investir hire=embaucher,recruter
  fire=licencier,limoger,renvoyer,révoquer,destituer,évincer,démettre,congédier resign=démissionner,abdiquer
  leave=quitter,abandonner substitute=remplacer,succéder
  supervision=diriger,présider,piloter,superviser,gouverner,administrer,commander
  prosecute=arrêter,interpeller,inculper,appréhender,condamner suspect=accuser,soupçonner,suspecter
  confine=incarcérer,emprisonner,écrouer,hospitaliser banish=expulser,extrader free=libérer,relâcher
  steal=enlever,dérober,kidnapper,piller,capturer,confisquer
  battle=attaquer,affronter,combattre,lutter,opposer,disputer,résister,agresser,envahir,assaillir
  conspire=manifester meet=rencontrer,visiter cooperate=participer,collaborer,coopérer,rejoindre,contribuer
  attend=assister act=réaliser,effectuer,commettre,exécuter,accomplir
  engender=causer,provoquer,déclencher,susciter,engendrer,générer
  create=créer,produire,composer,concevoir,élaborer,inventer,fabriquer
  establish=fonder,établir,instaurer,inaugurer scribble=écrire,rédiger
  give=donner,céder,remettre,vendre,prêter,louer future_having=attribuer,accorder,offrir,octroyer,décerner,allouer
  fulfilling=fournir,livrer get=acheter,racheter,acquérir,gagner,remporter,décrocher
  obtain=recueillir,récolter,hériter,percevoir pay=payer,verser,financer,dépenser,rembourser accept=accepter
  reject=rejeter exceed=battre,devancer,vaincre,dépasser,dominer,surpasser succeed=perdre,incliner,réussir,échouer
  calibratable_cos=augmenter,baisser,monter,chuter,diminuer,progresser,reculer,grimper,croître,bondir,remonter
  calibratable_cos=doubler,varier escape=revenir,retourner,rentrer,repartir,fuir,enfuir,approcher
  run=courir,marcher,sauter,nager,foncer send=transporter,transférer,acheminer,exporter
  begin=commencer,débuter,entamer,démarrer,amorcer continue=continuer,poursuivre,demeurer,persister
  stop=terminer,finir,achever,stopper exist=rester,survivre,subsister,régner lodge=habiter,résider,loger,séjourner
  defend=défendre,protéger,préserver see=voir,entendre,sentir,ressentir peer=regarder,écouter
  sight=observer,apercevoir,repérer,détecter,remarquer assessment=analyser,tester
  investigate=enquêter,fouiller,perquisitionner,surveiller,inspecter
  multiply=recenser,dénombrer,calculer,totaliser,multiplier herd=regrouper benefit=profiter compel=charger,imposer
  destroy=incendier,endommager,ravager,dégrader bump=percuter,heurter hit=frapper marry=épouser,marier,divorcer
  admire=aimer,apprécier,adorer,détester,admirer,respecter require=nécessiter,requérir involve=impliquer,comporter
  remove=ôter,retirer,supprimer separate=séparer,diviser substance_emission=émettre,dégager
  other_cos=éteindre,élargir,agrandir,rénover,affaiblir,ralentir,prolonger
  performance=chanter,interpréter,danser,jouer accompany=accompagner,escorter,emmener
  transfer_mesg=démontrer,enseigner use=employer
