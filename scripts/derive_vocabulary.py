"""Derive the general vocabulary from WordNet, VerbNet and the wordnets linked to them.

    python scripts/derive_vocabulary.py NLTK_DATA en=FILE[,FILE...] fr=FILE[,FILE...]

A FILE is parsed text: the output of teach.py, or a gzipped CoNLL-U treebank. It decides which words
are worth listing, and which selectional restrictions hold. Writes ontology/wordnet.ttl and each
language's derived/concepts.yaml. Run derive_gazetteers.py first: nationalities come from its output.

Given only languages that join later (nl=FILE), it writes their files and leaves the ontology as it is.
"""

import argparse
import gzip
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import nltk
import rdflib
import simplemma
import yaml
from nltk.corpus import wordnet
from nltk.corpus.reader.wordnet import Synset

from mlasie.lexical.morphology import Morphology

ROOT = Path(__file__).parent.parent
NAMESPACE = "urn:mlasie:ontology#"
NOUN_CONCEPTS = 6000  # rdflib parses the file on first run


def table(text: str) -> dict[str, str]:
    """Read `value=key,key value=key ...`. A value may come again, so that lines can be wrapped."""
    entries = (entry.split("=") for entry in text.split())
    return {key: value for value, keys in entries for key in keys.split(",")}


GENERATED = "Written by scripts/derive_vocabulary.py: change that, not this. NOTICE credits the sources."
WORD = re.compile(r"[^\W\d_]{2,}([ '-][^\W\d_]+)*")

# The distinctions that coreference needs, in order of precedence for a synset with two hypernyms.
KINDS = ["person", "organization", "group", "location", "time_expression", "event", "measure", "animal"]
KINDS += ["physical_object", "thing"]

# Synsets that are a core concept.
SAME = table("""
    object=entity.n.01,physical_entity.n.01,thing.n.12,causal_agent.n.01 person=person.n.01,adult.n.01
    man=man.n.01,male.n.02 woman=woman.n.01,female.n.02 relative=relative.n.01 national=national.n.01
    professional=professional.n.01 official=official.n.01,officeholder.n.01 coach=coach.n.01
    executive=executive.n.01,corporate_executive.n.01 politician=politician.n.01,politician.n.02
    minister=minister.n.02 spokesperson=spokesperson.n.01 group=social_group.n.01 organization=organization.n.01
    company=company.n.01,business.n.01,enterprise.n.02,firm.n.01,corporation.n.01
    bank=depository_financial_institution.n.01 subsidiary=subsidiary_company.n.01 government=government.n.01
    agency=agency.n.01 legislature=legislature.n.01 court=court.n.01 military=military.n.01 party=party.n.01
    association=association.n.01 team=team.n.01 institution=institution.n.01 board=board.n.01
    location=location.n.01 polity=administrative_district.n.01,political_unit.n.01 country=state.n.04,country.n.02
    province=state.n.01 city=city.n.01,municipality.n.01,town.n.01 region=region.n.03,geographical_area.n.01
    facility=facility.n.01 animal=animal.n.01 physical_object=object.n.01,whole.n.02 artifact=artifact.n.01
    product=merchandise.n.01 vehicle=vehicle.n.01 substance=substance.n.01,matter.n.03,substance.n.07
    plant=plant.n.02 body_part=body_part.n.01 abstraction=abstraction.n.06 office=position.n.06
    message=message.n.02 idea=idea.n.01 asset=assets.n.01 award=award.n.02,prize.n.01
    condition=condition.n.01,state.n.02 date=date.n.01 clock_time=clock_time.n.01 period=time_period.n.01
    measure=measure.n.02 money=money.n.01 percent=percentage.n.01 age=age.n.01 event=event.n.01 act=act.n.02
    happen=happening.n.01 change=change.n.01,change.n.03 move=motion.n.06,movement.n.03 create=creation.n.01
    transfer=transaction.n.01 die=death.n.01,death.n.02 begin=beginning.n.05
    communicate=speech_act.n.01,communication.n.01
""")

# Synsets that hang straight from a core concept, in place of their hypernym.
UNDER = table("""
    professional=worker.n.01,creator.n.02,entertainer.n.01,scientist.n.01,expert.n.01,athlete.n.01,player.n.01
    professional=writer.n.01,engineer.n.01,businessperson.n.01,clergyman.n.01,lawman.n.01,reporter.n.01
    professional=broadcaster.n.01,announcer.n.01,farmer.n.01,historian.n.01,philosopher.n.01,financier.n.01
    professional=banker.n.01,fireman.n.04,astronaut.n.01,bodyguard.n.01,guard.n.01,spy.n.01,investigator.n.02
    professional=detective.n.01,adviser.n.01,agent.n.02,negotiator.n.01,interpreter.n.01,translator.n.01,monk.n.01
    professional=nun.n.01,rabbi.n.01,imam.n.01,theologian.n.01,contractor.n.01,commentator.n.02,lobbyist.n.01
    official=head.n.04,administrator.n.01,president.n.01,presiding_officer.n.01,military_officer.n.01,ruler.n.01
    official=sovereign.n.01,bishop.n.01,pope.n.01,cardinal.n.01,diplomat.n.01,leader.n.01,director.n.01,judge.n.01
    official=commissioner.n.01,treasurer.n.01,editor.n.01,prosecutor.n.01,sheriff.n.01,foreman.n.01,supervisor.n.01
    official=trustee.n.01,regent.n.01,director.n.02,ayatollah.n.01,academic_administrator.n.01
    politician=head_of_state.n.01,legislator.n.01,mayor.n.01,governor.n.01,council_member.n.01
    official=secretary.n.01,secretary_general.n.01 politician=prime_minister.n.01,chancellor.n.02
    spokesperson=spokesman.n.01,spokeswoman.n.01
    person=aristocrat.n.01,hero.n.02,campaigner.n.01,volunteer.n.02,slave.n.01,member.n.01,imaginary_being.n.01
    person=spiritual_being.n.01,homo.n.02,democrat.n.01,republican.n.01,socialist.n.01,communist.n.01
    relative=friend.n.01,rival.n.01,associate.n.01,neighbor.n.01,adversary.n.01,lover.n.01,domestic_partner.n.01
    relative=successor.n.01,predecessor.n.01,acquaintance.n.03,parent.n.01,heir.n.01,widow.n.01,widower.n.01
    relative=girlfriend.n.02,boyfriend.n.01,ex-wife.n.01,ex-husband.n.01
    person=champion.n.01,participant.n.01,demonstrator.n.03,baby.n.01,driver.n.01,operator.n.02 professional=pilot.n.01
    national=inhabitant.n.01,native.n.01,citizen.n.01
    group=people.n.01,gathering.n.01,population.n.01,ethnic_group.n.01,citizenry.n.01,family.n.01,world.n.08
    group=audience.n.01,public.n.02,work_force.n.01,force.n.04,race.n.03,electorate.n.01
    organization=body.n.02,musical_organization.n.01,assembly.n.04,movement.n.04
    company=financial_institution.n.01,airline.n.02,manufacturer.n.01,industry.n.01
    media=newspaper.n.02,publisher.n.01,news_agency.n.01,network.n.02,magazine.n.03,press.n.02,radio_station.n.01
    media=television_station.n.01
    agency=government_department.n.01,police.n.01 government=cabinet.n.02 board=committee.n.01,council.n.01
    military=military_unit.n.01,military_service.n.01 association=union.n.01,alliance.n.03
    institution=university.n.03,college.n.01,hospital.n.02 team=baseball_club.n.01
    polity=district.n.01 province=county.n.01,county.n.02 city=capital.n.03,village.n.02
    location=body_of_water.n.01,geological_formation.n.01,land.n.04,celestial_body.n.01,forest.n.02
    region=continent.n.01
    facility=building.n.01,building_complex.n.01,housing.n.01,establishment.n.04,road.n.01,bridge.n.01,room.n.01
    facility=stadium.n.01,workplace.n.01,tunnel.n.01,park.n.02,tower.n.01,memorial.n.03,dam.n.01,way.n.06,port.n.01
    vehicle=public_transport.n.01 product=commodity.n.01 substance=agent.n.03 physical_object=living_thing.n.01
    message=communication.n.02,publication.n.01,movie.n.01 idea=cognition.n.01 asset=possession.n.02
    abstraction=group.n.01,relation.n.01,attribute.n.02,psychological_feature.n.01
    condition=feeling.n.01 time_expression=time_unit.n.01,point.n.06,time.n.05,time.n.03 date=calendar_day.n.01
    period=time_interval.n.01 money=monetary_unit.n.01,sum.n.01 abstraction=system_of_measurement.n.01
    quantity=definite_quantity.n.01,indefinite_quantity.n.01,linear_unit.n.01
    event=process.n.06 happen=atmospheric_phenomenon.n.01,geological_phenomenon.n.01 abstraction=phenomenon.n.01
    meet=meeting.n.01,conference.n.01,summit.n.03 act=change_of_state.n.01
""")

# Nouns that state a sex by definition. Titles that women hold too (chairman, alderman) are not among them.
SEXES = table("""
    man=man,boy,gentleman,lad,father,dad,daddy,papa,son,brother,husband,uncle,nephew,grandfather,grandpa,grandson
    man=stepfather,stepson,stepbrother,half-brother,godfather,godson,father-in-law,son-in-law,brother-in-law,widower
    man=ex-husband,boyfriend,fiance,bridegroom,schoolboy,king,prince,emperor,duke,earl,baron,marquis,viscount,sultan
    man=emir,tsar,czar,shah,pope,monk,friar,abbot,patriarch,sir,mister,nobleman,spokesman,businessman,congressman
    man=policeman,statesman,salesman,sportsman,gunman,serviceman,clergyman,councilman,assemblyman,headmaster
    man=englishman,frenchman,irishman,dutchman,scotsman,welshman
    woman=woman,girl,lady,mother,mom,mum,mama,mommy,daughter,sister,wife,aunt,niece,grandmother,grandma,granny
    woman=granddaughter,stepmother,stepdaughter,stepsister,half-sister,godmother,goddaughter,mother-in-law
    woman=daughter-in-law,sister-in-law,widow,ex-wife,girlfriend,fiancee,bride,bridesmaid,schoolgirl,queen,princess
    woman=empress,duchess,countess,baroness,dame,madam,nun,abbess,matriarch,mistress,housewife,maid,heiress,heroine
    woman=actress,waitress,hostess,stewardess,headmistress,governess,landlady,goddess,priestess,ballerina,lesbian
    woman=spokeswoman,businesswoman,chairwoman,congresswoman,policewoman,stateswoman,saleswoman,sportswoman
    woman=councilwoman,assemblywoman,noblewoman,englishwoman,frenchwoman
""")

# The core concept above a VerbNet class, by its name or else its chapter in Levin (1993).
VERB_PARENTS = table("""
    act=9,10,12,15,16,17,18,19,20,21,22,23,24,35,39,41,42,44,46,52,59,63,64,66,68,70,71,72,73,75,77,79,80,82,83,92
    act=93,95,98,101,102,105,111,112,113,114,appoint-29.1,dub-29.3,captain-29.8,masquerade-29.6,hire-13.5.3
    transfer=11,13 create=25,26,establish-55.5 move=50,51 change=45,convert-26.6.2,turn-26.6.1,disappearance-48.2
    communicate=33,37,58,78,declare-29.4,pronounce-29.3.1 meet=meet-36.3 act=36 happen=43,48,57 have=own-100.1
    say=say-37.7,tell-37.2,complain-37.8,confess-37.10,manner_speaking-37.3,inquire-37.1.2,interrogate-37.1.3
    think=14,34,84,85,conjecture-29.5,consider-29.9,comprehend-87.2,deduce-97.2,suspect-81 feel=30,31,32,88
    die=die-42.4 begin=begin-55.1 continue=continue-55.3
""")
TYPED_CORE = {"say", "think"}  # core.ttl wants an agent as their subject

RELATIONS = table("lsubj=nsubj lobj=obj,dobj,nsubjpass,nsubj:pass iobj=iobj,dative")
PREPOSITIONS = {"to", "from", "with", "for", "in", "at", "on", "about", "into", "as", "of", "against", "by"}
PATHS = {"src": ["from"], "dest": ["to", "into"], "dest_dir": ["to", "into"], "dest_conf": ["into"]}
PATHS |= {"loc": ["in", "at", "on"], "path": ["to", "into"], "spatial": ["in", "at", "on"]}

# Roles whose VerbNet name is taken by a concept or an attribute.
ROLES = table("""
    actor=Agent co_actor=Co-Agent place=Location origin=Initial_Location payment=Asset output=Product when=Time
    cause=Causer trait=Attribute
""")
RECAST = {("substitute-13.6.2", "Location"): "Co-Theme"}  # in news, what is replaced is no place
AGENTIVE = {"animate", "human", "organization", "int_control"}
# Roles that only a person can fill. VerbNet's "human" often covers organizations too.
PERSONAL = """
    marry-36.2:Agent marry-36.2:Co-Agent eat-39.1:Agent dine-39.5:Agent chew-39.2:Agent nonverbal_expression-40.2:Agent
    dress-41.1.1:Agent simple_dressing-41.3.1:Agent snooze-40.4:Agent hire-13.5.3:Theme fire-10.10:Theme
"""
PRONOUN = "<pronoun>"  # a filler that is certainly a person
EVIDENCE = 5  # fillers seen, below which a restriction is not trusted
TOLERANCE = 0.2  # the share of them that may break it, given the errors in parses and senses
AGREED = 2  # the weight of sources that lets in a lemma that the texts lack


@dataclass(frozen=True)
class Language:
    """In `nouns`, a value is a synset, a core concept, an English noun, or `:concept` for the lemma's best sense
    under that concept. In `verbs`, it is a VerbNet class without its number, or `:concept`."""

    personal_pronouns: str  # those that never stand for a thing
    demonym: str  # a pattern for the adjectives of nationality that are also nouns for people
    nouns: str
    verbs: str
    sources: tuple[tuple[str, float], ...] = ()  # Open Multilingual Wordnet files, with their weights
    suffixes: str = ""  # the concept that an ending suggests
    feminines: str = ""  # masculine>feminine endings
    dictionary: str = ""  # pymorphy3's, for the lemmas that the teacher left out and for animacy


ENGLISH = Language(
    personal_pronouns="i we you he she who",
    demonym="(an|i|ese)$",
    nouns="""
        :person=operator,male,female,local,baby,ex,star,native,youngster,conservative,liberal,holder,hero,shooter,inmate
        :person=royal,blogger demonstrator.n.03=demonstrator,protester,protestor
        founder.n.02=founder,co-founder,cofounder sports_fan.n.01=fan driver.n.01=driver agent.n.02=agent
        head.n.04=head,chief child.n.01=child,kid member.n.01=member user.n.01=user minister=minister
        prime_minister.n.01=prime_minister,premier chancellor.n.02=chancellor legislator.n.01=lawmaker,mp
        vice_president.n.01=vice_president,vice-president
        chief_executive_officer.n.01=ceo,chief_executive,chief_executive_officer
        chief_financial_officer.n.01=cfo,chief_financial_officer president.n.04=chairman,chair,chairperson,chairwoman
        secretary_general.n.01=secretary-general,secretary_general attorney_general.n.01=attorney_general
        official=officer,appointee policeman.n.01=police_officer
        :official=speaker,principal,dean,envoy,superintendent,colonel
        :professional=striker,midfielder,quarterback,goalkeeper,cook,scholar,printer,presenter,programmer,forecaster
        :relative=ally,opponent,mate,counterpart
        company=carrier,retailer,maker,automaker,carmaker,insurer,provider,supplier,startup,start-up,venture,giant
        company=utility bank=bank,lender :company=airline,conglomerate media=media,medium,broadcaster,press,channel
        :media=network,publisher
        :organization=unit,division,opposition,charity,institute,leadership,management,band,branch,foundation
        organization=authority,embassy,body,regulator,watchdog,delegation government=administration,regime
        :government=cabinet :legislature=congress :board=panel :institution=hospital,university,college,academy
        military=force,military :military=navy :team=squad group=group,constituency,enemy
        :group=majority,population,class
        :facility=airport,platform,runway,railway,mine,port,reactor,shelter,venue,stadium,pipeline,campus,checkpoint
        :location=world,north,south,east,west,surface,moon,sky,space,exit :city=village,capital :polity=borough
        office=post,job,role,presidency,seat,chairmanship,helm,portfolio,position :period=term,quarter,time,era
        :quantity=foot,degree,barrel,tonne,total
        :vehicle=car,truck,van,drone,shuttle,ambulance,tank,carriage,taxi,trailer,trawler,bike,bicycle,motorcycle
        :vehicle=motorbike,lorry,auto,automobile,tractor,suv :substance=gas,smoke
        :artifact=cell,browser,server,pipe,scanner,chip
        :message=letter,article,page,album,website,email,warning,plea,speech,question,complaint,poll,program,release
        :message=card,tweet,editorial :money=price,cost,tax,fee,fine,pay,payment,salary,wage,debt,deficit
        :idea=thing,matter,issue,risk,threat,rule,policy,project
        :event=death,match,call,investigation,inquiry,probe,test,resignation,retirement,disaster,collapse,negotiation
        :event=debate,talk,change,response,competition,championship,summit,assassination,rape,spill,leak,launch,landing
        :event=cut,increase,outage,birth,rally,round,review,marriage,announcement,selection,succession,promotion
        :event=acquisition,takeover,dismissal,loss,sentencing,ceasefire,spacewalk,polling,surgery,addition,discussion
        :event=race,injury,recession,bailout,airstrike,restructuring,trafficking,cricket,turnout,gridlock,settlement
        :event=innovation,dance
        :abstraction=system,market,measure,technology,factor,cause,behalf,temperature,mass,none,bit,source,front,trend
        :abstraction=end,way,future,history,career,tie,approach,responsibility,difficulty,favor,top,bottom,origin,side
        :abstraction=down,bug,rest,economy,membership,nationality,governance,labor,labour,art,asylum,pop,spirit
        :happen=wind,weather,flood :asset=share,stake :body_part=heart :condition=coronavirus percent=per_cent
        clock_time=am,pm,utc,gmt subsidiary=subsidiary,affiliate country=republic
        artifact=smartphone,download,malware,wiki person=anti,crewmember money=earning :politician=councillor,councilor
    """,
    verbs="""
        :be=be :have=have
        :act=take,make,do,keep,hold,let,put,set,serve,treat,violate,handle,target,operate,implement,run,host,head,lead
        :act=refuse,prevent,ban,cancel,suspend,dismiss,maintain,deploy,release,rescue,block,approve,vote,sign,file,issue
        :act=open,close,inaugurate,undertake,take_up,enact,doom,write_off
        :event=get,give_up,come,go,turn,pass,appear,look,face,cause,affect,undergo,form,mean,mark,feature,schedule
        :event=locate,share,fail,miss,suffer,support,involve,extend,last,draw,back,save,catch,bear,sit,stand,lie,destine
        :event=except :die=die,perish,pass_away
        :communicate=deny,threaten,speculate,suggest,show,reveal,indicate,describe,post,publish,cite,quote,address
        :communicate=express,vow,refer :think=decide,resolve,consider,hope,wish,plan,aim,regard,recall,remember
        :move=move,return,drive,travel,fly,walk,evacuate,lift_off
        say=add,confirm,report,note,insist,stress,argue,comment,remark,explain,acknowledge,assert,emphasize,answer,reply
        say=respond,state conjecture=think confess=admit settle=agree,negotiate battle=attack,fight,oppose
        prosecute=arrest,charge,detain,convict,sentence,indict
        appoint=appoint,name,elect,nominate,designate,re-elect,reelect,swear_in fire=fire,sack,oust,lay_off,depose
        resign=step_down,stand_down,quit hire=hire,recruit,take_on,employ leave=leave,depart substitute=succeed
        cooperate=join accept=accept reject=reject
        calibratable_cos=rise,fall,drop,increase,decrease,grow,climb,gain,soar,plunge stop=finish,end,halt hit=strike
        urge=encourage peer=watch investigate=investigate,examine exceed=defeat,beat,surpass get=win,purchase,acquire
        transfer_mesg=train,teach scribble=write discover=identify require=need enforce=control
        supervision=manage,oversee,chair :become=become tell=tell :change=downgrade,upgrade
        marry=marry,wed,remarry :act=embrace,court,split_up,contract_out
    """,
)

FRENCH = Language(
    personal_pronouns="je moi nous vous tu",
    demonym="",
    sources=(("omw-1.4/fra/wn-data-fra.tab", 1), ("extended_omw/wikt/wn-wikt-fra.tab", 2)),
    suffixes="person=iste,logue,icien event=tion,ement,age abstraction=isme,ité,ance,ence,erie",
    feminines="eur>euse teur>trice deur>drice eur>eure er>ère en>enne on>onne if>ive el>elle eux>euse t>te d>de é>ée"
    " in>ine s>se i>ie u>ue al>ale",
    nouns="""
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
    """,
    verbs="""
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
    """,
)

DUTCH = Language(
    personal_pronouns="ik wij we jij je u mij",
    demonym="(?!)",
    sources=(("omw-1.4/nld/wn-data-nld.tab", 1.5), ("extended_omw/wikt/wn-wikt-nld.tab", 2)),
    suffixes="person=loog,icus abstraction=isme,iteit,heid",
    nouns="""
        man=man,heer,meneer,mijnheer,kerel,vent woman=vrouw,dame,mevrouw,juffrouw,meid boy=jongen,knaap girl=meisje
        father=vader,papa mother=moeder,mama son=zoon daughter=dochter brother=broer,broeder sister=zus,zuster
        husband=echtgenoot wife=echtgenote uncle=oom aunt=tante nephew=neef niece=nicht widow=weduwe widower=weduwnaar
        grandfather=grootvader,opa grandmother=grootmoeder,oma grandson=kleinzoon granddaughter=kleindochter king=koning
        queen=koningin prince=prins princess=prinses emperor=keizer empress=keizerin duke=hertog duchess=hertogin
        countess=gravin pope=paus monk=monnik nun=non businessman=zakenman businesswoman=zakenvrouw actress=actrice
        girlfriend=vriendin child=kind student=student,leerling,scholier winner=winnaar victim=slachtoffer
        founder=oprichter,stichter,medeoprichter,oprichtster lawyer=advocaat,raadsman employee=werknemer,medewerker
        driver=chauffeur,automobilist fan=fan,supporter champion.n.01=kampioen actor=acteur
        protester=demonstrant,betoger
        woman=zangeres,schrijfster,presentatrice,lerares,politica,kampioene,winnares,eigenares,verpleegster,speelster
        person=mens,persoon,verdachte,dader,eigenaar,gebruiker,klant,bezoeker,kiezer,patiënt,getuige,gast,ster,held,dode
        person=gewonde,jongere,deelnemer,aandeelhouder,belegger,consument,koper,kijker,lezer,reiziger,ondernemer
        national=burger,inwoner,bewoner,nederlander,belg,vlaming,duitser,fransman,brit,amerikaan,italiaan,spanjaard,rus
        relative=vriend,collega,ouder,buurman,tegenstander,concurrent,rivaal,partijgenoot,familielid
        :professional=agent,speler,spits,doelman,keeper,verdediger,middenvelder,aanvaller,renner,voetballer,analist
        :professional=journalist,schrijver,zanger,onderzoeker,ambtenaar,arts,dokter,leraar,militair,soldaat,knecht
        :official=generaal,kolonel,luitenant,graaf,baron group=volk,publiek,bevolking,familie,gezin,personeel,menigte
        opposition=oppositie coalition=coalitie embassy=ambassade organization=justitie,administratie,band
        period=jaar,maand,week,dag,uur,seizoen,kwartaal,periode,tijd,eeuw,termijn,avond,nacht,ochtend,middag,zomer,winter
        quantity=aantal,miljoen,miljard,meter,kilometer,ton,deel,helft,paar,keer percent=procent money=euro,dollar,geld
        asset=aandeel,winst,omzet,verlies,schuld,belang,kapitaal award=prijs,onderscheiding,medaille
        message=brief,bericht,rapport,boek,artikel,verklaring,woord,naam,film,wet,contract,akkoord,verhaal,programma
        idea=plan,idee,reden,doel,probleem,beleid abstraction=zaak,geval,manier,wijze,punt,ding,feit,recht,werk,leven
        facility=huis,gebouw,kamer,straat,weg,fabriek,kantoor,haven,luchthaven,station,stadion,winkel,woning
        location=wereld,gebied,kant,buurt,wijk,zee vehicle=auto,wagen,trein,vliegtuig,schip,bus,fiets,rijtuig
        body_part=hand,oog,arm,been,voet,hart,gezicht,mond artifact=deur,tafel,bed,toestel,telefoon,computer
        event=wedstrijd,oorlog,crisis,ongeluk,brand,overname,fusie,onderzoek,actie,aanval meet=vergadering,gesprek
    """,
    verbs="""
        :be=zijn :have=hebben,bezitten,beschikken :become=worden :die=sterven,overlijden,omkomen,sneuvelen
        :act=doen,maken,nemen,zetten,leggen,houden,laten,brengen,halen,trekken,slaan,dragen,voeren,openen,sluiten,treffen
        :act=tekenen,ondertekenen,stemmen,goedkeuren,organiseren,uitvoeren,steunen,helpen,behandelen,spelen,plaatsen
        :event=gaan,komen,staan,liggen,zitten,lopen,vallen,vinden,krijgen,blijken,gelden,bestaan,volgen,vormen,kosten
        :event=betekenen,raken,horen,kennen,tellen,zorgen,leveren,bieden,bereiken,heten,duren,hangen,behoren,bevatten
        :communicate=voorstellen,noemen,publiceren,beschrijven,tonen,wijzen,roepen,bellen,uiten
        :think=weten,vergeten,begrijpen,bedoelen :move=rijden,vliegen,varen,reizen,verhuizen :change=veranderen
        :happen=gebeuren,plaatsvinden,ontstaan conjecture=denken,geloven,menen,schatten talk=praten,spreken
        discover=ontdekken,vaststellen advise=waarschuwen,informeren judgment=bekritiseren,prijzen,bedanken,verwijten
        prosecute=aanhouden,arresteren,oppakken,veroordelen suspect=verdenken,beschuldigen meet=ontmoeten,bezoeken
        engender=veroorzaken create=produceren,ontwikkelen,ontwerpen,bouwen establish=oprichten,stichten
        give=geven,verkopen,schenken get=kopen,winnen,behalen obtain=ontvangen pay=betalen,investeren
        calibratable_cos=stijgen,dalen,groeien,toenemen,afnemen begin=beginnen,starten stop=eindigen,beëindigen
        lodge=wonen see=zien,voelen peer=kijken,luisteren investigate=onderzoeken marry=trouwen,huwen use=gebruiken
    """,
)

LANGUAGES = {"en": ENGLISH, "fr": FRENCH}  # English first: the others borrow its choices
RUSSIAN = Language(
    personal_pronouns="я мы ты вы",
    demonym="(?!)",
    dictionary="ru",
    sources=(("extended_omw/wikt/wn-wikt-rus.tab", 2),),
    suffixes="event=ание,ение,ация,яция abstraction=ость,изм,ство",
    nouns="""
        man=мужчина,господин,мужик,парень woman=женщина,дама,госпожа boy=мальчик,юноша girl=девочка,девушка
        father=отец,папа mother=мать,мама son=сын daughter=дочь,дочка brother=брат sister=сестра husband=муж,супруг
        wife=жена,супруга uncle=дядя aunt=тетя nephew=племянник niece=племянница widow=вдова grandfather=дед,дедушка
        grandmother=бабушка grandson=внук granddaughter=внучка king=король,царь queen=королева,царица prince=принц,князь
        princess=принцесса,княгиня emperor=император businessman=бизнесмен child=ребенок,подросток
        official=чиновник,чиновница,функционер politician=политик,оппозиционер lawmaker=парламентарий,законодатель
        lawyer=адвокат,юрист journalist=журналист,журналистка,корреспондент founder=основатель,сооснователь,учредитель
        owner=владелец,совладелец,собственник,хозяин employee=сотрудник,сотрудница,работник victim=жертва,пострадавший
        actor=актер,артист driver=водитель student=студент,школьник,ученик activist=активист,правозащитник
        person=человек,лицо,собеседник,источник,задержанный,обвиняемый,подозреваемый,подсудимый,участник,житель,автор
        national=гражданин,гражданка,россиянин,россиянка,американец,американка,украинец,британец,немец,француз,китаец
        relative=друг,подруга,коллега,партнер,соперник,сторонник,противник,знакомый,родственник,родитель,сосед,соратник
        professional=специалист,эксперт,аналитик,предприниматель,следователь,полицейский,военный,дипломат,ученый
        professional=футболист,хоккеист,спортсмен,спортсменка,игрок,нападающий,форвард,защитник,полузащитник,вратарь
        professional=режиссер,продюсер,генерал,полковник,генерал-майор,генерал-лейтенант,адмирал,офицер,экономист
        group=общество,народ,семья,население,экипаж,делегация,состав,сторона,коллектив,следствие
        location=место,мир,земля,территория,район,зона,участок,граница facility=здание,дом,станция,объект,дорога,улица
        vehicle=машина,автомобиль,самолет,судно,корабль,вертолет,поезд,автобус
        message=сообщение,заявление,документ,письмо,указ,закон,законопроект,распоряжение,доклад,статья,информация,иск
        message=данные,слово,интервью,договор,соглашение,приговор,постановление,фильм,книга,сайт,список
        money=деньги,средство,сумма,цена,стоимость,бюджет,долг,выручка,прибыль,убыток,зарплата,кредит
        asset=акция,доля,актив,пакет period=год,месяц,неделя,день,час,минута,время,срок,сезон,период,квартал,век
        event=матч,встреча,игра,турнир,чемпионат,выборы,сделка,работа,взрыв,авария,пожар,теракт,проверка,заседание,война
        abstraction=дело,право,рынок,система,часть,образ,вид,раз,связь,ряд,число,конец,начало,ход,сфера,имя,сила,бизнес
        event=тендер,создание,мероприятие,обыск,митинг,протест,закупка,реконструкция,расследование,исследование,поездка
        event=съезд,участие,разработка,прием,нарушение,открытие,застройка,кампания,деятельность,реформа,инициатива
        message=новость,материал,протокол,публикация,сведение,обращение,утверждение,сюжет,жалоба,заявка,приложение,ссылка
        abstraction=рамка,отношение,процедура,порядок,среда,пора,основа,платформа,характеристика,фамилия,услуга,экономика
        abstraction=политика,коррупция,течение,расчет,юстиция,финансы,интернет,бренд,режим,пункт,заключение,сеть,лента
        quantity=тысяча,миллион,миллиард,млн,млрд,сотня,половина,треть,десяток money=деньга,доход,затрата,налог
        facility=площадка,полигон,резиденция,проспект,комплекс,база,монастырь organization=орган,управа,разведка,охрана
        substance=газ person=создатель,москвич
        idea=проект,план,программа,проблема,мнение,идея,версия,цель
    """,
    verbs="""
        :act=делать,сделать,дать,давать,взять,брать,провести,проводить,принять,принимать,вести,оказать,ставить,поставить
        :act=открыть,закрыть,подписать,снять,поддержать,поддерживать,использовать,направить,внести,вернуть,выпустить
        :event=идти,пойти,выйти,выходить,войти,входить,пройти,проходить,находиться,оказаться,получить,получать,прийтись
        :event=составить,составлять,представлять,относиться,принадлежать,означать,привести,достигнуть,попасть,остановить
        :communicate=отвечать,показать,опубликовать,представить,назвать,называть,обратиться,выступить,предупредить
        :act=освободить,выделить,установить,запустить,перевести,вызвать,проголосовать,сдать,судить,подвести,поручить
        :event=заниматься,вестись,родиться,окончить,завершить,закончить,удаться :change=вырасти,сократить
        :move=вернуться,приехать,переехать,приходить create=построить
        :happen=произойти,происходить,случиться,состояться conjecture=верить,ожидать cognize=знать,понимать
        prosecute=задержать,арестовать,осудить suspect=обвинить,обвинять,подозревать get=купить,покупать,приобрести
        give=продать,продавать,передать establish=основать
    """,
)

JOINING = {"nl": DUTCH, "ru": RUSSIAN}  # these take the ontology as the languages above made it


class Word(NamedTuple):
    lemma: str
    tag: str
    head: int  # an index into the sentence
    relation: str


@cache
def dictionary(code: str) -> Morphology:
    return Morphology({"dictionary": code, "same_letters": {"ё": "е"}})


def sentences(path: Path, code: str = "") -> Iterator[list[Word]]:
    """`code` names the dictionary, if any, that gives the lemmas."""
    if path.suffix == ".jsonl":
        for line in path.read_text(encoding="utf-8").split("\n")[:-1]:
            record = json.loads(line)
            for words in record["sentences"]:
                for w in words if code else ():
                    w[2] = dictionary(code).best(record["text"][w[0] : w[1]], w[3], (), True)[1]
                yield [Word(w[2].lower(), w[3], w[6], w[7]) for w in words]
    else:
        for block in gzip.decompress(path.read_bytes()).decode().split("\n\n"):
            rows = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
            yield [Word(r[2].lower(), r[3], int(r[6]) - 1, r[7]) for r in rows]


@dataclass
class Usage:
    """What a language's texts show: lemma counts, and the nouns that fill each verb's relations."""

    nouns: Counter[str] = field(default_factory=Counter)
    verbs: Counter[str] = field(default_factory=Counter)
    fillers: dict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, words: list[Word], language: Language) -> None:
        lemmas = [word.lemma for word in words]
        for word in words:
            if word.relation in ("prt", "compound:prt"):
                lemmas[word.head] += " " + word.lemma
        for lemma, word in zip(lemmas, words, strict=True):
            if word.tag in ("NOUN", "VERB") and WORD.fullmatch(lemma):
                (self.nouns if word.tag == "NOUN" else self.verbs)[lemma] += 1
            if word.relation == "pobj":
                verb, relation = words[word.head].head, words[word.head].lemma
            else:
                verb, relation = word.head, RELATIONS.get(word.relation, "")
            if relation and words[verb].tag == "VERB":
                if word.tag == "NOUN":
                    self.fillers[lemmas[verb], relation][lemma] += 1
                elif lemma in language.personal_pronouns.split():
                    self.fillers[lemmas[verb], relation][PRONOUN] += 1


# The hierarchy


@cache
def core() -> dict[str, list[str]]:
    """Each core concept's parents."""
    parents: dict[str, list[str]] = {"thing": []}
    for child, parent in sorted(rdflib.Graph().parse(ROOT / "ontology/core.ttl")[: rdflib.RDFS.subClassOf :]):
        parents.setdefault(child.removeprefix(NAMESPACE), []).append(parent.removeprefix(NAMESPACE))
    return parents


@cache
def parent(concept: str) -> str | None:
    """One step up from a core concept, a verb class or a synset."""
    if concept in core():
        return next((p for p in core()[concept] if p != "post"), None)
    if concept in verb_classes():
        return VERB_PARENTS.get(concept) or VERB_PARENTS.get(re.sub(r".*-(\d+).*", r"\1", concept), "event")
    if concept in UNDER:
        return UNDER[concept]
    synset = wordnet.synset(concept)
    if synset.name() != concept:  # chairwoman.n.01, split from a synset that states no sex
        return named(synset)
    hypernyms = [named(hypernym) for hypernym in sorted(synset.hypernyms())] or ["object"]
    return min(hypernyms, key=lambda hypernym: KINDS.index(kind(hypernym)))


def named(synset: Synset) -> str:
    return SAME.get(synset.name(), synset.name())


@cache
def lineage(concept: str | None) -> tuple[str, ...]:
    return (concept, *lineage(parent(concept))) if concept else ()


@cache
def kind(concept: str) -> str:
    return next(k for k in KINDS if k in lineage(concept))


def sex(concept: str) -> str | None:
    """Only a listed word states a sex: WordNet also files nannies and nurses under woman."""
    return SEXES.get(concept.partition(".")[0]) if kind(concept) == "person" else None


def neutral(concept: str) -> str:
    return next(ancestor for ancestor in lineage(concept) if not sex(ancestor))


# Verb classes


@cache
def verb_classes() -> dict[str, ElementTree.Element]:
    files = sorted(Path(nltk.data.find("corpora/verbnet3")).glob("*.xml"))
    return {file.stem: ElementTree.parse(file).getroot() for file in files}


@cache
def memberships() -> dict[str, list[str]]:
    """The classes of each verb, and of each WordNet sense key."""
    classes = defaultdict(list)
    for name, element in verb_classes().items():
        for member in element.iter("MEMBER"):
            keys = [key.lstrip("?") + "::" for key in member.attrib["wn"].split()]
            for key in (member.attrib["name"], *keys):
                classes[key].append(name)
    return dict(classes)


@cache
def verb_class(synset: Synset) -> str | None:
    """The class that most of a synset's verbs are in, failing that its hypernym's."""
    votes: Counter[str] = Counter()
    for lemma in synset.lemmas():
        votes.update(dict.fromkeys(memberships().get(lemma.key(), []), 1 + lemma.count()))
    if votes:
        return votes.most_common(1)[0][0]
    return verb_class(min(synset.hypernyms())) if synset.hypernyms() else None


def nominalized(concept: str, verbs: dict[str, str]) -> str | None:
    """The concept of the verb that an event noun is made from: resignation, resign."""
    if concept in UNDER or kind(concept) != "event":
        return None
    forms = wordnet.synset(concept).lemmas()[0].derivationally_related_forms()
    for form in sorted(forms, key=lambda form: (-form.count(), form.key())):
        if form.synset().pos() == "v" and verbs.get(form.name()) in verb_classes():
            return verbs[form.name()]
    return None


def realizations(frame: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """The (relation, thematic role) pairs of one VerbNet frame."""
    parts = list(frame)
    relations = ["lsubj"]
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        if part.tag == "NP":
            if relations == ["lobj"] and following is not None and following.tag == "NP":
                is_recipient = part.attrib["value"] in ("Recipient", "Beneficiary", "Goal")
                relations = ["iobj"] if is_recipient else relations
            yield from ((relation, part.attrib["value"].lstrip("?")) for relation in relations)
            relations = ["lobj"] if relations == ["iobj"] else []
        elif part.tag == "VERB":
            relations = ["lobj"]
        else:
            features = [r.attrib["type"] for r in part.iter("SELRESTR") if r.attrib["Value"] == "+"]
            words = re.findall(r"\w+", part.get("value", "")) + [p for f in features for p in PATHS.get(f, ())]
            relations = [word for word in words if word in PREPOSITIONS]


def frames(name: str) -> dict[str, list[str]]:
    """Each role's relations. A relation that alternates between roles goes to its commonest."""
    roles: dict[str, Counter[str]] = defaultdict(Counter)
    for frame in verb_classes()[name].iter("SYNTAX"):
        for relation, role in realizations(frame):
            roles[relation][RECAST.get((name, role), role)] += 1
    relations = defaultdict(list)
    for relation, counts in roles.items():
        relations[counts.most_common(1)[0][0]].append(relation)
    return dict(relations)


def restriction(name: str, role: str) -> str | None:
    if f"{name}:{role}" in PERSONAL.split():
        return "person"
    for element in verb_classes()[name].iterfind(f".//THEMROLE[@type='{role}']"):
        wanted = {r.attrib["type"] for r in element.iter("SELRESTR") if r.attrib["Value"] == "+"}
        if wanted & AGENTIVE:
            return "agent"
    return None


# Choosing senses


@cache
def translations(language: Language) -> dict[tuple[str, str], dict[Synset, float]]:
    """The synsets of each (lemma, part of speech), with the summed weight of the sources that list them."""
    found: dict[tuple[str, str], dict[Synset, float]] = defaultdict(lambda: defaultdict(float))
    for source, weight in language.sources:
        for line in Path(nltk.data.find(f"corpora/{source}")).read_text(encoding="utf-8").splitlines():
            if match := re.fullmatch(r"(\d+)-([nv])\t\w+:lemma\t(.+)", line):
                offset, pos, lemma = match.groups()
                if lemma.islower() and WORD.fullmatch(lemma) and " " not in lemma:
                    found[lemma, pos][wordnet.synset_from_pos_and_offset(pos, int(offset))] += weight
    return dict(found)


@cache
def frequency(synset: Synset) -> int:
    return sum(lemma.count() for lemma in synset.lemmas())


def senses(lemma: str, pos: str, language: Language) -> dict[Synset, float]:
    """A lemma's synsets, each with a weight for how likely it is to be meant."""
    weights = {}
    if language.sources:
        for synset, support in translations(language).get((lemma, pos), {}).items():
            likeness = max(SequenceMatcher(None, lemma, name).ratio() for name in synset.lemma_names())
            rank = int(synset.name()[-2:])
            weights[synset] = support**2 * (1 + math.log1p(frequency(synset))) * (1 + likeness**3) / rank**0.5
    else:
        for rank, sense in enumerate(wordnet.lemmas(lemma.replace(" ", "_"), pos), 1):
            weights[sense.synset()] = (sense.count() + 2 / rank) * (1 if sense.name().islower() else 0.3)
    return {synset: weight for synset, weight in weights.items() if not synset.instance_hypernyms()}


def noun_concept(lemma: str, language: Language, within: str = "thing") -> str | None:
    """The likeliest sense of the likeliest kind, since the kind is what coreference relies on."""
    hint = next((k for suffix, k in table(language.suffixes).items() if lemma.endswith(suffix)), None)
    barred = "person" if hint not in (None, "person") and within == "thing" else None
    if language.dictionary and within == "thing":
        nouns = [a for a in dictionary(language.dictionary).analyses(lemma) if a.tags.features.get("Case") == "Nom"]
        is_animate = bool(nouns) and nouns[0].known and nouns[0].tags.features.get("Animacy") == "Anim"
        barred, within = (None, "person") if is_animate else ("person", within)
        if is_animate and any(kind(named(synset)) == "animal" for synset in senses(lemma, "n", language)):
            within = "animal"
    weights: dict[str, float] = defaultdict(float)
    for synset, weight in senses(lemma, "n", language).items():
        if within in lineage(named(synset)) and kind(named(synset)) != barred:
            weights[named(synset)] += weight
    if not weights:
        return hint if within == "thing" else within
    kinds: dict[str, float] = defaultdict(float)
    for concept, weight in weights.items():
        kinds[kind(concept)] += weight**2 * (4 if kind(concept) == hint else 1)
    return max(weights, key=lambda concept: (kinds[kind(concept)], weights[concept]))


def verb_concept(lemma: str, language: Language) -> str | None:
    key = lemma.replace(" ", "_")
    listed = [] if language.sources else memberships().get(key, [])
    votes: dict[str, float] = defaultdict(float, dict.fromkeys(listed, 1))
    for synset, weight in senses(lemma, "v", language).items():
        own = [c for sense in synset.lemmas() if sense.name() == key for c in memberships().get(sense.key(), [])]
        for name in own or filter(None, [verb_class(synset)]):
            votes[name] += weight if own else weight / 2
    return max(votes, key=votes.__getitem__, default=None)


def with_sex(lemma: str, concept: str) -> str:
    """The concept of an English noun, split from its synset if only one of the two states a sex."""
    stated = SEXES.get(lemma) if kind(concept) == "person" else None
    if not stated:
        return neutral(concept)
    if sex(concept) == stated:
        return concept
    numbers = [n for n, synset in enumerate(wordnet.synsets(lemma, "n"), 1) if named(synset) == concept]
    return f"{lemma}.n.{numbers[0]:02}" if numbers else stated


def feminines(lemma: str, code: str) -> Iterator[str]:
    for masculine, feminine in (rule.split(">") for rule in (LANGUAGES | JOINING)[code].feminines.split()):
        form = lemma.removesuffix(masculine) + feminine
        if lemma.endswith(masculine) and simplemma.is_known(form, lang=code):
            yield form


@dataclass
class Lexicon:
    nouns: dict[str, str]
    verbs: dict[str, str]
    adjectives: dict[str, str]


def nationalities(code: str) -> set[str]:
    files = [ROOT / "lexicons" / code / name for name in ("names.yaml", "derived/names.yaml")]
    names = [yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)["names"] for file in files if file.exists()]
    places = [place for group in names for concept in ("country", "region") for place in group.get(concept, [])]
    return {adjective.lower() for place in places for adjective in place.get("adjectives", [])}


def candidates(pos: str, seen: Counter[str], language: Language) -> set[str]:
    """The lemmas of the texts, and those that a second witness speaks for."""
    if language.sources:
        entries = translations(language).items()
        return {*seen, *(lemma for (lemma, p), found in entries if p == pos and max(found.values()) >= AGREED)}
    tagged = Path(nltk.data.find("corpora/wordnet/cntlist.rev")).read_text(encoding="utf-8")
    counts = re.findall(rf"^([a-z-]{{3,}})%{' nv'.index(pos)}\S+ \d+ (\d+)$", tagged, re.MULTILINE)
    return {*seen, *(lemma for lemma, count in counts if int(count) > 1)}


def derive_nouns(code: str, usage: Usage, english: dict[str, str] | None) -> dict[str, str]:
    language = (LANGUAGES | JOINING)[code]
    nouns = {}

    def settle(lemma: str, concept: str) -> None:
        # A translation is no proof of a sex: "policier" is listed under policeman.
        nouns[lemma] = neutral(concept) if english else with_sex(lemma, concept)

    for lemma in sorted(candidates("n", usage.nouns, language) | (set() if english else set(SEXES))):
        if concept := noun_concept(lemma, language, "person" if lemma in SEXES and not english else "thing"):
            settle(lemma, concept)
    nouns |= {word: "national" for word in nationalities(code) if re.search(language.demonym, word)}
    mended = {lemma.replace("_", " "): target for lemma, target in table(language.nouns).items()}
    for lemma, target in mended.items():
        if target.startswith(":"):
            settle(lemma, noun_concept(lemma, language, target[1:]) or target[1:])
        elif ".n." in target:
            settle(lemma, named(wordnet.synset(target)))
        else:
            nouns[lemma] = target if target in core() else (english or nouns)[target]
    for lemma, concept in sorted(nouns.items()):
        if kind(concept) == "person" and not sex(concept):
            for form in set(feminines(lemma, code)) - set(mended):
                # "Médecine" and "marine" are words in their own right.
                if form not in nouns or kind(nouns[form]) == "person" or (usage.nouns[form] < 2 <= usage.nouns[lemma]):
                    nouns[form] = concept
    return nouns


def derive_verbs(language: Language, usage: Usage) -> dict[str, str]:
    verbs = {lemma: verb_concept(lemma, language) for lemma in sorted(candidates("v", usage.verbs, language))}
    classes = {name.rpartition("-")[0]: name for name in verb_classes()}
    for lemma, target in table(language.verbs).items():
        verbs[lemma.replace("_", " ")] = target[1:] if target.startswith(":") else classes[target]
    return {lemma: concept for lemma, concept in verbs.items() if concept}


def prune(lexicons: dict[str, Lexicon], usages: dict[str, Usage]) -> None:
    """Fold the rarest noun concepts into their ancestors. Words for agents are worth the most."""
    weights: Counter[str] = Counter()
    for code, lexicon in lexicons.items():
        for lemma, concept in lexicon.nouns.items():
            weights[concept] += (1 + usages[code].nouns[lemma]) * (4 if "agent" in lineage(concept) else 1)
    kept = {*sorted(weights, key=lambda c: (-weights[c], c))[:NOUN_CONCEPTS], *filter(sex, weights), *core()}
    for lexicon in lexicons.values():
        for lemma, concept in lexicon.nouns.items():
            if concept not in kept:
                lexicon.nouns[lemma] = next(c for c in lineage(concept) if c in kept and not sex(c))


# Checking types against the texts


def violations(verbs: list[str], relations: list[str], wanted: str, usage: Usage, lexicon: Lexicon) -> tuple[int, int]:
    """How many known fillers are not of the wanted type, and how many there are."""
    bad = total = 0
    for verb, relation in product(verbs, relations):
        allowed = {wanted, "group"}  # "hired new staff"
        if relation == "lsubj" and "say" in lineage(lexicon.verbs[verb]):
            allowed.add("message")  # "the report says"
        for noun, count in usage.fillers.get((verb, relation), Counter()).items():
            if concept := "person" if noun == PRONOUN else lexicon.nouns.get(noun):
                total += count
                bad += count * allowed.isdisjoint(lineage(concept))
    return bad, total


def check_types(name: str, lexicons: dict[str, Lexicon], usages: dict[str, Usage]) -> dict[str, str]:
    """The restrictions of a class that the texts bear out, and those that PERSONAL vouches for."""
    members = {code: [v for v, c in lexicon.verbs.items() if c == name] for code, lexicon in lexicons.items()}
    types = {}
    for role, relations in frames(name).items():
        if wanted := restriction(name, role):
            counts = [violations(members[c], relations, wanted, usages[c], lexicons[c]) for c in lexicons]
            bad, total = map(sum, zip(*counts, strict=True))
            if wanted == "person" or (total >= EVIDENCE and bad <= TOLERANCE * total):
                types[role] = wanted
    return types


def release_exceptions(types: dict[str, dict[str, str]], usage: Usage, lexicon: Lexicon) -> None:
    """Lift a verb out of a class whose types it often breaks, to the nearest concept that has none."""
    for verb, name in lexicon.verbs.items():
        demands = [(frames(name)[role], wanted) for role, wanted in types.get(name, {}).items()]
        if TYPED_CORE & set(lineage(name)):
            demands.append((["lsubj"], "agent"))
        counts = [violations([verb], relations, wanted, usage, lexicon) for relations, wanted in demands]
        if any(bad >= 3 and bad > 2 * TOLERANCE * total for bad, total in counts):
            lexicon.verbs[verb] = next(c for c in lineage(name)[1:] if not TYPED_CORE & set(lineage(c)))


# Output


def local(concept: str) -> str:
    return re.sub(r"[^\w.-]", "", concept).lstrip(".-")


def turtle(lexicons: dict[str, Lexicon], types: dict[str, dict[str, str]]) -> Iterator[str]:
    yield f"# {GENERATED}\n\n@prefix : <{NAMESPACE}> .\n@prefix rdfs: <{rdflib.RDFS}> .\n"
    for name in sorted(types):
        slots = [
            f"[ :role :{ROLES.get(role, role.lower().replace('-', '_'))} ; :from ( :{' :'.join(relations)} )"
            + (f" ; :type :{types[name][role]} ]" if role in types[name] else " ]")
            for role, relations in frames(name).items()
        ]
        yield f":{name} rdfs:subClassOf :{parent(name)} ; :frame {' , '.join(slots)} ."
    yield ""
    used = {concept for lexicon in lexicons.values() for concept in lexicon.nouns.values()} | set(core())
    for concept in sorted(used - set(core())):
        above = next(c for c in lineage(concept)[1:] if c in used and sex(c) in (None, sex(concept)))
        verb = nominalized(concept, lexicons["en"].verbs)
        parents = [verb or above, sex(concept)]
        yield f":{local(concept)} rdfs:subClassOf {', '.join(f':{local(p)}' for p in dict.fromkeys(parents) if p)} ."


def write(lexicon: Lexicon, path: Path) -> None:
    sections: dict[str, dict[str, list[str]]] = {}
    for section, entries in vars(lexicon).items():
        for concept, lemma in sorted((local(concept), lemma) for lemma, concept in entries.items()):
            sections.setdefault(section, {}).setdefault(concept, []).append(lemma)
    text = yaml.safe_dump(sections, default_flow_style=None, allow_unicode=True, sort_keys=False, width=110)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"# {GENERATED}\n{text}", encoding="utf-8")


def join(code: str, usage: Usage) -> Lexicon:
    """A further language's words, each under the nearest concept that ontology/wordnet.ttl already has."""
    known = {*core(), *re.findall(r"^:(\S+) ", (ROOT / "ontology/wordnet.ttl").read_text("utf-8"), re.MULTILINE)}
    listed = yaml.load((ROOT / "lexicons/en/derived/concepts.yaml").read_text("utf-8"), yaml.CSafeLoader)["nouns"]
    english = {lemma: concept for concept, lemmas in listed.items() for lemma in lemmas}
    lexicon = Lexicon(
        derive_nouns(code, usage, english),
        derive_verbs(JOINING[code], usage),
        dict.fromkeys(nationalities(code), "nationality"),
    )
    for entries in (lexicon.nouns, lexicon.verbs):
        for lemma, concept in entries.items():
            if local(concept) not in known:
                entries[lemma] = next(c for c in lineage(concept) if local(c) in known and not sex(c))
    classes = set(lexicon.verbs.values()) - set(core())
    types = {c: {role: wanted for role in frames(c) if (wanted := restriction(c, role))} for c in classes}
    release_exceptions(types, usage, lexicon)
    return lexicon


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("nltk_data")
    parser.add_argument("texts", nargs="+", metavar="LANGUAGE=FILE[,FILE...]")
    arguments = parser.parse_args()
    nltk.data.path.insert(0, arguments.nltk_data)
    texts = dict(argument.split("=", 1) for argument in arguments.texts)
    if set(texts) <= set(JOINING):
        for code, files in texts.items():
            usage = Usage()
            for words in (
                words for file in files.split(",") for words in sentences(Path(file), JOINING[code].dictionary)
            ):
                usage.add(words, JOINING[code])
            write(join(code, usage), ROOT / "lexicons" / code / "derived/concepts.yaml")
        return
    if set(texts) != set(LANGUAGES):
        parser.error(f"the languages share one ontology, so give texts for each of: {', '.join(LANGUAGES)}")

    usages = {code: Usage() for code in LANGUAGES}
    lexicons: dict[str, Lexicon] = {}
    for code, usage in usages.items():
        for file in texts[code].split(","):
            for words in sentences(Path(file)):
                usage.add(words, LANGUAGES[code])
        nouns = derive_nouns(code, usage, lexicons["en"].nouns if lexicons else None)
        adjectives = dict.fromkeys(nationalities(code), "nationality")
        lexicons[code] = Lexicon(nouns, derive_verbs(LANGUAGES[code], usage), adjectives)
    prune(lexicons, usages)
    classes = {name for lexicon in lexicons.values() for name in lexicon.verbs.values()} - set(core())
    types = {name: check_types(name, lexicons, usages) for name in classes}
    for code, lexicon in lexicons.items():
        release_exceptions(types, usages[code], lexicon)
        write(lexicon, ROOT / "lexicons" / code / "derived/concepts.yaml")
    (ROOT / "ontology/wordnet.ttl").write_text("\n".join(turtle(lexicons, types)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
