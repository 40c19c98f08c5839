# The English words of ontology/succession.ttl.
nouns:
  chief_executive: [ceo, chief executive, chief executive officer]
  chief_financial_officer: [cfo, chief financial officer, finance chief]
  chief_operating_officer: [coo, chief operating officer]
  chief_technology_officer: [cto, chief technology officer]
  managing_director: [managing director]
  vice_president: [vp, svp, evp, vice president, vice-president]
  vice_chairman: [vice chairman, vice-chairman, deputy chairman, vice chair]
  chairman: [chairman, chair, chairperson, chairwoman, chairmanship]
  president: [president, presidency]
  executive: [director, manager, officer, executive, treasurer, controller, comptroller, secretary, counsel, partner,
    head, principal, editor, publisher, dean, provost, superintendent, administrator, cmo, cio, cro, cpo, cco, ciso,
    chro, cso, trustee, lead, co-ceo, co-president, co-head, co-chair, gm, commissioner]
  state_official: [ambassador, envoy, prosecutor]
  official: [commander, judge, justice, bishop, archbishop, chancellor, captain, adviser,
    advisor, speaker, governor]
  local_leader: [mayor]
  politician: [senator, mp, congressman, congresswoman, lawmaker]
  minister: [minister, premier, prime minister, first minister, secretary of state]
  coach: [coach]
  leader: [leader]
  boss: [boss, chief, supremo]
  helm: [helm, reins, leadership, charge, top job, top spot]
  position: [post, position, role, job, title, duty, responsibility, office, function, seat, capacity, spot, term,
    employment]
  vacancy: [vacancy]
  professional: [founder, co-founder, cofounder]
  member: [member]
  appoint: [appointment, election, nomination, promotion, hiring, hire, selection, elevation, naming, addition of]
  resign: [resignation]
  retire: [retirement]
  depart: [departure, exit]
  dismiss: [dismissal, ouster, removal, firing, sacking, termination]
  successor: [successor, replacement]
  predecessor: [predecessor]
  benefit: [favor, favour]
  stopgap: [interim basis, temporary basis, acting basis, interim capacity]
  effective: [effect]
  approval: [approval, confirmation, ratification]
verbs:
  appoint: [appoint, name, elect, designate, select, choose, pick, tap, install, nominate, swear in, unveil,
    confirm as, announce as, introduce as, reappoint, elect _ to, choose _ to, vote in _, vote _ as]
  bestow: [give post, give title, give role, give job, make chairman, make president, make executive, make officer,
    make director, make manager, make coach, make captain, make minister, make partner, make ceo]
  hire: [hire, recruit, bring in, bring on, welcome, add as, poach, retain as]
  promote: [promote, elevate, move _ up]
  take_office: [assume, take, take up, take on, take office, fill, step into, accept, move into, transition,
    inherit, return as, start as, begin as, move up, step up as, add title, add post, add role]
  join: [join, rejoin, come as, come aboard, come on board]
  succeed: [succeed, replace, take over from, take place of]
  depart: [leave, depart, exit]
  leave_office: [quit, step down, stand down, step aside, step back, vacate, bow out, walk away, be out as]
  part_with: [part company, part ways]
  resign: [resign]
  retire: [retire, take retirement]
  dismiss: [fire, sack, oust, dismiss, remove, terminate, relieve, depose, force out, push out, axe, unseat, strip of,
    be relieved]
  cease: [terminate employment, end employment, terminate contract]
  hand_over: [hand over, hand, turn over, give up, relinquish, cede, yield post, yield title,
    give up post, give up title, give up role, give up job]
  hold_office: [serve, hold, work, act, spend]
  lead: [be responsible, report to, lead, head, run, chair, oversee, helm, head up, manage]
  pursue: [pursue, return to, go back, devote, focus on, concentrate on]
  effective: [take effect]
adjectives:
  effective: [effective]
  any_longer: [longer]
  pending: [subject, pending]
