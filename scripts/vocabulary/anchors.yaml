# Where WordNet and VerbNet meet ontology/core.ttl. An entry is `value=key,key`. Read by corrections.py.

# Synsets that are a core concept. Slurs and obscenities are here so that no concept is named by one.
same: |
  person=asshole.n.01,butch.n.01,coolie.n.01,fagot.n.01,greaser.n.01,gypsy.n.02,kraut.n.01,nigger.n.01,shiksa.n.01
  body_part=cock.n.01 substance=crap.n.01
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

# Synsets that hang straight from a core concept, in place of their hypernym.
under: |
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

# Nouns that state a sex by definition. Titles that women hold too (chairman, alderman) are not among them.
sexes: |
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

# The core concept above a VerbNet class, by its name or else its chapter in Levin (1993).
verb_parents: |
  act=9,10,12,15,16,17,18,19,20,21,22,23,24,35,39,41,42,44,46,52,59,63,64,66,68,70,71,72,73,75,77,79,80,82,83,92
  act=93,95,98,101,102,105,111,112,113,114,appoint-29.1,dub-29.3,captain-29.8,masquerade-29.6,hire-13.5.3
  transfer=11,13 create=25,26,establish-55.5 move=50,51 change=45,convert-26.6.2,turn-26.6.1,disappearance-48.2
  communicate=33,37,58,78,declare-29.4,pronounce-29.3.1 meet=meet-36.3 act=36 happen=43,48,57 have=own-100.1
  say=say-37.7,tell-37.2,complain-37.8,confess-37.10,manner_speaking-37.3,inquire-37.1.2,interrogate-37.1.3
  think=14,34,84,85,conjecture-29.5,consider-29.9,comprehend-87.2,deduce-97.2,suspect-81 feel=30,31,32,88
  die=die-42.4 begin=begin-55.1 continue=continue-55.3
