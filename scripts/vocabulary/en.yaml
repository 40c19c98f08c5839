# Corrections to the derived English vocabulary. `Language` in corrections.py explains the keys.
personal_pronouns: 'i we you he she who'
demonym: '(an|i|ese)$'
nouns: |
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
verbs: |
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
