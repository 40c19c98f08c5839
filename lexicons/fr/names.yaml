# Names written by hand. scripts/derive_gazetteers.py adds the rest in derived/names.yaml, and leaves out what is here.

names:
  country:
    - {name: Andorre, adjectives: [andorran, andorrane, andorrans, andorranes], country: AD}
    - {name: Émirats arabes unis, aliases: [EAU, Émirats, Emirats arabes unis, Emirats], adjectives: [émirati, émiratie,
         émiratis, émiraties, émirien, émirienne, émiriens, émiriennes], country: AE}
    - {name: Afghanistan, adjectives: [afghan, afghane, afghans, afghanes], country: AF}
    - {name: Antigua-et-Barbuda, adjectives: [antiguais, antiguaise, antiguaises], country: AG}
    - {name: Albanie, adjectives: [albanais, albanaise, albanaises], country: AL}
    - {name: Arménie, adjectives: [arménien, arménienne, arméniens, arméniennes], country: AM}
    - {name: Angola, adjectives: [angolais, angolaise, angolaises], country: AO}
    - {name: Argentine, adjectives: [argentin, argentine, argentins, argentines], country: AR}
    - {name: Autriche, adjectives: [autrichien, autrichienne, autrichiens, autrichiennes], country: AT}
    - {name: Australie, adjectives: [australien, australienne, australiens, australiennes], country: AU}
    - {name: Azerbaïdjan, adjectives: [azerbaïdjanais, azerbaïdjanaise, azerbaïdjanaises, azéri, azérie, azéris, azéries],
       country: AZ}
    - {name: Bosnie-Herzégovine, aliases: [Bosnie], adjectives: [bosnien, bosnienne, bosniens, bosniennes, bosniaque,
         bosniaques], country: BA}
    - {name: Barbade, adjectives: [barbadien, barbadienne, barbadiens, barbadiennes], country: BB}
    - {name: Bangladesh, adjectives: [bangladais, bangladaise, bangladaises], country: BD}
    - {name: Belgique, adjectives: [belge, belges], country: BE}
    - {name: Burkina Faso, aliases: [Burkina], adjectives: [burkinabé, burkinabée, burkinabés, burkinabées, burkinabè,
         burkinabès], country: BF}
    - {name: Bulgarie, adjectives: [bulgare, bulgares], country: BG}
    - {name: Bahreïn, adjectives: [bahreïni, bahreïnie, bahreïnis, bahreïnies], country: BH}
    - {name: Burundi, adjectives: [burundais, burundaise, burundaises], country: BI}
    - {name: Bénin, adjectives: [béninois, béninoise, béninoises], country: BJ}
    - {name: Brunei, adjectives: [brunéien, brunéienne, brunéiens, brunéiennes], country: BN}
    - {name: Bolivie, adjectives: [bolivien, bolivienne, boliviens, boliviennes], country: BO}
    - {name: Brésil, adjectives: [brésilien, brésilienne, brésiliens, brésiliennes], country: BR}
    - {name: Bahamas, adjectives: [bahaméen, bahaméenne, bahaméens, bahaméennes], country: BS}
    - {name: Bhoutan, adjectives: [bhoutanais, bhoutanaise, bhoutanaises], country: BT}
    - {name: Botswana, adjectives: [botswanais, botswanaise, botswanaises], country: BW}
    - {name: Biélorussie, aliases: [Bélarus], adjectives: [biélorusse, biélorusses, bélarusse, bélarusses], country: BY}
    - {name: Belize, adjectives: [bélizien, bélizienne, béliziens, béliziennes], country: BZ}
    - {name: Canada, adjectives: [canadien, canadienne, canadiens, canadiennes], country: CA}
    - {name: République démocratique du Congo, aliases: [RDC, RD Congo, Congo-Kinshasa, Zaïre], adjectives: [congolais,
         congolaise, congolaises], country: CD}
    - {name: République centrafricaine, aliases: [Centrafrique], adjectives: [centrafricain, centrafricaine, centrafricains,
         centrafricaines], country: CF}
    - {name: Congo, aliases: [République du Congo, Congo-Brazzaville], country: CG}
    - {name: Suisse, aliases: [Confédération helvétique], adjectives: [suisse, suisses, helvétique, helvétiques],
       country: CH}
    - {name: Côte d'Ivoire, aliases: [Côte-d'Ivoire], adjectives: [ivoirien, ivoirienne, ivoiriens, ivoiriennes],
       country: CI}
    - {name: Chili, adjectives: [chilien, chilienne, chiliens, chiliennes], country: CL}
    - {name: Cameroun, adjectives: [camerounais, camerounaise, camerounaises], country: CM}
    - {name: Chine, aliases: [République populaire de Chine], adjectives: [chinois, chinoise, chinoises], country: CN}
    - {name: Colombie, adjectives: [colombien, colombienne, colombiens, colombiennes], country: CO}
    - {name: Costa Rica, adjectives: [costaricain, costaricaine, costaricains, costaricaines, costaricien, costaricienne,
         costariciens, costariciennes], country: CR}
    - {name: Cuba, adjectives: [cubain, cubaine, cubains, cubaines], country: CU}
    - {name: Cap-Vert, adjectives: [cap-verdien, cap-verdienne, cap-verdiens, cap-verdiennes], country: CV}
    - {name: Chypre, adjectives: [chypriote, chypriotes], country: CY}
    - {name: République tchèque, aliases: [Tchéquie], adjectives: [tchèque, tchèques], country: CZ}
    - {name: Allemagne, aliases: [RFA], adjectives: [allemand, allemande, allemands, allemandes], country: DE}
    - {name: Djibouti, adjectives: [djiboutien, djiboutienne, djiboutiens, djiboutiennes], country: DJ}
    - {name: Danemark, adjectives: [danois, danoise, danoises], country: DK}
    - {name: République dominicaine, adjectives: [dominicain, dominicaine, dominicains, dominicaines], country: DO}
    - {name: Algérie, adjectives: [algérien, algérienne, algériens, algériennes], country: DZ}
    - {name: Équateur, aliases: [Equateur], adjectives: [équatorien, équatorienne, équatoriens, équatoriennes], country: EC}
    - {name: Estonie, adjectives: [estonien, estonienne, estoniens, estoniennes], country: EE}
    - {name: Égypte, aliases: [Egypte], adjectives: [égyptien, égyptienne, égyptiens, égyptiennes], country: EG}
    - {name: Sahara occidental, adjectives: [sahraoui, sahraouie, sahraouis, sahraouies], country: EH}
    - {name: Érythrée, aliases: [Erythrée], adjectives: [érythréen, érythréenne, érythréens, érythréennes], country: ER}
    - {name: Espagne, adjectives: [espagnol, espagnole, espagnols, espagnoles], country: ES}
    - {name: Éthiopie, aliases: [Ethiopie], adjectives: [éthiopien, éthiopienne, éthiopiens, éthiopiennes], country: ET}
    - {name: Finlande, adjectives: [finlandais, finlandaise, finlandaises], country: FI}
    - {name: Fidji, adjectives: [fidjien, fidjienne, fidjiens, fidjiennes], country: FJ}
    - {name: Îles Malouines, aliases: [Malouines, Iles Malouines], country: FK}
    - {name: France, aliases: [République française, Hexagone], adjectives: [français, française, françaises], country: FR}
    - {name: Gabon, adjectives: [gabonais, gabonaise, gabonaises], country: GA}
    - {name: Royaume-Uni, aliases: [Grande-Bretagne], adjectives: [britannique, britanniques], country: GB}
    - {name: Géorgie, adjectives: [géorgien, géorgienne, géorgiens, géorgiennes], country: GE}
    - {name: Guyane, aliases: [Guyane française], adjectives: [guyanais, guyanaise, guyanaises], country: GF}
    - {name: Ghana, adjectives: [ghanéen, ghanéenne, ghanéens, ghanéennes], country: GH}
    - {name: Groenland, adjectives: [groenlandais, groenlandaise, groenlandaises], country: GL}
    - {name: Gambie, adjectives: [gambien, gambienne, gambiens, gambiennes], country: GM}
    - {name: Guinée, aliases: [Guinée-Conakry], adjectives: [guinéen, guinéenne, guinéens, guinéennes], country: GN}
    - {name: Guadeloupe, adjectives: [guadeloupéen, guadeloupéenne, guadeloupéens, guadeloupéennes], country: GP}
    - {name: Guinée équatoriale, adjectives: [équato-guinéen, équato-guinéenne, équato-guinéens, équato-guinéennes],
       country: GQ}
    - {name: Grèce, adjectives: [grec, grecque, grecs, grecques], country: GR}
    - {name: Guatemala, adjectives: [guatémaltèque, guatémaltèques], country: GT}
    - {name: Guinée-Bissau, adjectives: [bissau-guinéen, bissau-guinéenne, bissau-guinéens, bissau-guinéennes], country: GW}
    - {name: Guyana, adjectives: [guyanien, guyanienne, guyaniens, guyaniennes], country: GY}
    - {name: Hong Kong, aliases: [Hongkong, Hong-Kong], adjectives: [hongkongais, hongkongaise, hongkongaises], country: HK}
    - {name: Honduras, adjectives: [hondurien, hondurienne, honduriens, honduriennes], country: HN}
    - {name: Croatie, adjectives: [croate, croates], country: HR}
    - {name: Haïti, adjectives: [haïtien, haïtienne, haïtiens, haïtiennes], country: HT}
    - {name: Hongrie, adjectives: [hongrois, hongroise, hongroises], country: HU}
    - {name: Indonésie, adjectives: [indonésien, indonésienne, indonésiens, indonésiennes], country: ID}
    - {name: Irlande, aliases: [République d'Irlande], adjectives: [irlandais, irlandaise, irlandaises], country: IE}
    - {name: Israël, aliases: [État hébreu, Etat hébreu], adjectives: [israélien, israélienne, israéliens, israéliennes],
       country: IL}
    - {name: Inde, adjectives: [indien, indienne, indiens, indiennes], country: IN}
    - {name: Irak, aliases: [Iraq], adjectives: [irakien, irakienne, irakiens, irakiennes], country: IQ}
    - {name: Iran, adjectives: [iranien, iranienne, iraniens, iraniennes], country: IR}
    - {name: Islande, adjectives: [islandais, islandaise, islandaises], country: IS}
    - {name: Italie, adjectives: [italien, italienne, italiens, italiennes], country: IT}
    - {name: Jamaïque, adjectives: [jamaïcain, jamaïcaine, jamaïcains, jamaïcaines, jamaïquain, jamaïquaine, jamaïquains,
         jamaïquaines], country: JM}
    - {name: Jordanie, adjectives: [jordanien, jordanienne, jordaniens, jordaniennes], country: JO}
    - {name: Japon, adjectives: [japonais, japonaise, japonaises, nippon, nipponne, nippons, nipponnes], country: JP}
    - {name: Kenya, adjectives: [kényan, kényane, kényans, kényanes, kenyan, kenyane, kenyans, kenyanes], country: KE}
    - {name: Kirghizstan, aliases: [Kirghizistan], adjectives: [kirghiz, kirghize, kirghizes], country: KG}
    - {name: Cambodge, adjectives: [cambodgien, cambodgienne, cambodgiens, cambodgiennes], country: KH}
    - {name: Comores, adjectives: [comorien, comorienne, comoriens, comoriennes], country: KM}
    - {name: Corée du Nord, adjectives: [nord-coréen, nord-coréenne, nord-coréens, nord-coréennes], country: KP}
    - {name: Corée du Sud, aliases: [Corée], adjectives: [sud-coréen, sud-coréenne, sud-coréens, sud-coréennes, coréen,
         coréenne, coréens, coréennes], country: KR}
    - {name: Koweït, adjectives: [koweïtien, koweïtienne, koweïtiens, koweïtiennes], country: KW}
    - {name: Kazakhstan, adjectives: [kazakh, kazakhe, kazakhs, kazakhes], country: KZ}
    - {name: Laos, adjectives: [laotien, laotienne, laotiens, laotiennes], country: LA}
    - {name: Liban, adjectives: [libanais, libanaise, libanaises], country: LB}
    - {name: Sri Lanka, adjectives: [sri-lankais, sri-lankaise, sri-lankaises], country: LK}
    - {name: Liberia, aliases: [Libéria], adjectives: [libérien, libérienne, libériens, libériennes], country: LR}
    - {name: Lituanie, adjectives: [lituanien, lituanienne, lituaniens, lituaniennes], country: LT}
    - {name: Luxembourg, adjectives: [luxembourgeois, luxembourgeoise, luxembourgeoises], country: LU}
    - {name: Lettonie, adjectives: [letton, lettone, lettons, lettones], country: LV}
    - {name: Libye, adjectives: [libyen, libyenne, libyens, libyennes], country: LY}
    - {name: Maroc, adjectives: [marocain, marocaine, marocains, marocaines], country: MA}
    - {name: Monaco, adjectives: [monégasque, monégasques], country: MC}
    - {name: Moldavie, adjectives: [moldave, moldaves], country: MD}
    - {name: Monténégro, adjectives: [monténégrin, monténégrine, monténégrins, monténégrines], country: ME}
    - {name: Madagascar, adjectives: [malgache, malgaches], country: MG}
    - {name: Macédoine du Nord, aliases: [Macédoine], adjectives: [macédonien, macédonienne, macédoniens, macédoniennes],
       country: MK}
    - {name: Mali, adjectives: [malien, malienne, maliens, maliennes], country: ML}
    - {name: Birmanie, aliases: [Myanmar], adjectives: [birman, birmane, birmans, birmanes], country: MM}
    - {name: Mongolie, adjectives: [mongol, mongole, mongols, mongoles], country: MN}
    - {name: Macao, country: MO}
    - {name: Martinique, adjectives: [martiniquais, martiniquaise, martiniquaises], country: MQ}
    - {name: Mauritanie, adjectives: [mauritanien, mauritanienne, mauritaniens, mauritaniennes], country: MR}
    - {name: Malte, adjectives: [maltais, maltaise, maltaises], country: MT}
    - {name: Île Maurice, aliases: [île Maurice, Ile Maurice], adjectives: [mauricien, mauricienne, mauriciens, mauriciennes],
       country: MU}
    - {name: Maldives, adjectives: [maldivien, maldivienne, maldiviens, maldiviennes], country: MV}
    - {name: Malawi, adjectives: [malawite, malawites], country: MW}
    - {name: Mexique, adjectives: [mexicain, mexicaine, mexicains, mexicaines], country: MX}
    - {name: Malaisie, adjectives: [malaisien, malaisienne, malaisiens, malaisiennes], country: MY}
    - {name: Mozambique, adjectives: [mozambicain, mozambicaine, mozambicains, mozambicaines], country: MZ}
    - {name: Namibie, adjectives: [namibien, namibienne, namibiens, namibiennes], country: NA}
    - {name: Nouvelle-Calédonie, adjectives: [néo-calédonien, néo-calédonienne, néo-calédoniens, néo-calédoniennes,
         calédonien, calédonienne, calédoniens, calédoniennes], country: NC}
    - {name: Niger, adjectives: [nigérien, nigérienne, nigériens, nigériennes], country: NE}
    - {name: Nigeria, aliases: [Nigéria], adjectives: [nigérian, nigériane, nigérians, nigérianes], country: NG}
    - {name: Nicaragua, adjectives: [nicaraguayen, nicaraguayenne, nicaraguayens, nicaraguayennes], country: NI}
    - {name: Pays-Bas, adjectives: [néerlandais, néerlandaise, néerlandaises, hollandais, hollandaise, hollandaises],
       country: NL}
    - {name: Norvège, adjectives: [norvégien, norvégienne, norvégiens, norvégiennes], country: 'NO'}
    - {name: Népal, adjectives: [népalais, népalaise, népalaises], country: NP}
    - {name: Nouvelle-Zélande, adjectives: [néo-zélandais, néo-zélandaise, néo-zélandaises], country: NZ}
    - {name: Oman, adjectives: [omanais, omanaise, omanaises], country: OM}
    - {name: Panama, adjectives: [panaméen, panaméenne, panaméens, panaméennes], country: PA}
    - {name: Pérou, adjectives: [péruvien, péruvienne, péruviens, péruviennes], country: PE}
    - {name: Polynésie française, aliases: [Polynésie], adjectives: [polynésien, polynésienne, polynésiens, polynésiennes],
       country: PF}
    - {name: Papouasie-Nouvelle-Guinée, adjectives: [papouasien, papouasienne, papouasiens, papouasiennes], country: PG}
    - {name: Philippines, adjectives: [philippin, philippine, philippins, philippines], country: PH}
    - {name: Pakistan, adjectives: [pakistanais, pakistanaise, pakistanaises], country: PK}
    - {name: Pologne, adjectives: [polonais, polonaise, polonaises], country: PL}
    - {name: Porto Rico, adjectives: [portoricain, portoricaine, portoricains, portoricaines], country: PR}
    - {name: Palestine, aliases: [Territoires palestiniens], adjectives: [palestinien, palestinienne, palestiniens,
         palestiniennes], country: PS}
    - {name: Portugal, adjectives: [portugais, portugaise, portugaises], country: PT}
    - {name: Paraguay, adjectives: [paraguayen, paraguayenne, paraguayens, paraguayennes], country: PY}
    - {name: Qatar, adjectives: [qatari, qatarie, qataris, qataries, qatarien, qatarienne, qatariens, qatariennes],
       country: QA}
    - {name: La Réunion, adjectives: [réunionnais, réunionnaise, réunionnaises], country: RE}
    - {name: Roumanie, adjectives: [roumain, roumaine, roumains, roumaines], country: RO}
    - {name: Serbie, adjectives: [serbe, serbes], country: RS}
    - {name: Russie, aliases: [Fédération de Russie], adjectives: [russe, russes], country: RU}
    - {name: Rwanda, adjectives: [rwandais, rwandaise, rwandaises], country: RW}
    - {name: Arabie saoudite, aliases: [Arabie Saoudite], adjectives: [saoudien, saoudienne, saoudiens, saoudiennes],
       country: SA}
    - {name: Seychelles, adjectives: [seychellois, seychelloise, seychelloises], country: SC}
    - {name: Soudan, adjectives: [soudanais, soudanaise, soudanaises], country: SD}
    - {name: Suède, adjectives: [suédois, suédoise, suédoises], country: SE}
    - {name: Singapour, adjectives: [singapourien, singapourienne, singapouriens, singapouriennes], country: SG}
    - {name: Slovénie, adjectives: [slovène, slovènes], country: SI}
    - {name: Slovaquie, adjectives: [slovaque, slovaques], country: SK}
    - {name: Sierra Leone, adjectives: [sierra-léonais, sierra-léonaise, sierra-léonaises], country: SL}
    - {name: Sénégal, adjectives: [sénégalais, sénégalaise, sénégalaises], country: SN}
    - {name: Somalie, adjectives: [somalien, somalienne, somaliens, somaliennes], country: SO}
    - {name: Suriname, adjectives: [surinamais, surinamaise, surinamaises], country: SR}
    - {name: Soudan du Sud, aliases: [Sud-Soudan], adjectives: [sud-soudanais, sud-soudanaise, sud-soudanaises], country: SS}
    - {name: Salvador, adjectives: [salvadorien, salvadorienne, salvadoriens, salvadoriennes], country: SV}
    - {name: Syrie, adjectives: [syrien, syrienne, syriens, syriennes], country: SY}
    - {name: Eswatini, aliases: [Swaziland], country: SZ}
    - {name: Tchad, adjectives: [tchadien, tchadienne, tchadiens, tchadiennes], country: TD}
    - {name: Togo, adjectives: [togolais, togolaise, togolaises], country: TG}
    - {name: Thaïlande, adjectives: [thaïlandais, thaïlandaise, thaïlandaises], country: TH}
    - {name: Tadjikistan, adjectives: [tadjik, tadjike, tadjiks, tadjikes], country: TJ}
    - {name: Timor oriental, adjectives: [timorais, timoraise, timoraises], country: TL}
    - {name: Turkménistan, adjectives: [turkmène, turkmènes], country: TM}
    - {name: Tunisie, adjectives: [tunisien, tunisienne, tunisiens, tunisiennes], country: TN}
    - {name: Tonga, adjectives: [tongien, tongienne, tongiens, tongiennes], country: TO}
    - {name: Turquie, adjectives: [turc, turque, turcs, turques], country: TR}
    - {name: Trinité-et-Tobago, adjectives: [trinidadien, trinidadienne, trinidadiens, trinidadiennes], country: TT}
    - {name: Taïwan, aliases: [Taiwan], adjectives: [taïwanais, taïwanaise, taïwanaises], country: TW}
    - {name: Tanzanie, adjectives: [tanzanien, tanzanienne, tanzaniens, tanzaniennes], country: TZ}
    - {name: Ukraine, adjectives: [ukrainien, ukrainienne, ukrainiens, ukrainiennes], country: UA}
    - {name: Ouganda, adjectives: [ougandais, ougandaise, ougandaises], country: UG}
    - {name: États-Unis, aliases: [USA, États-Unis d'Amérique, Etats-Unis, Etats-Unis d'Amérique], adjectives: [américain,
         américaine, américains, américaines, états-unien, états-unienne, états-uniens, états-uniennes], country: US}
    - {name: Uruguay, adjectives: [uruguayen, uruguayenne, uruguayens, uruguayennes], country: UY}
    - {name: Ouzbékistan, adjectives: [ouzbek, ouzbèke, ouzbeks, ouzbèkes], country: UZ}
    - {name: Vatican, aliases: [Saint-Siège], country: VA}
    - {name: Venezuela, aliases: [Vénézuela], adjectives: [vénézuélien, vénézuélienne, vénézuéliens, vénézuéliennes],
       country: VE}
    - {name: Vietnam, aliases: [Viêt Nam, Viêtnam], adjectives: [vietnamien, vietnamienne, vietnamiens, vietnamiennes],
       country: VN}
    - {name: Samoa, adjectives: [samoan, samoane, samoans, samoanes], country: WS}
    - {name: Kosovo, adjectives: [kosovar, kosovare, kosovars, kosovares], country: XK}
    - {name: Yémen, adjectives: [yéménite, yéménites], country: YE}
    - {name: Mayotte, adjectives: [mahorais, mahoraise, mahoraises], country: YT}
    - {name: Afrique du Sud, adjectives: [sud-africain, sud-africaine, sud-africains, sud-africaines], country: ZA}
    - {name: Zambie, adjectives: [zambien, zambienne, zambiens, zambiennes], country: ZM}
    - {name: Zimbabwe, adjectives: [zimbabwéen, zimbabwéenne, zimbabwéens, zimbabwéennes], country: ZW}
    - {name: Union soviétique, aliases: [URSS], adjectives: [soviétique, soviétiques], country: SU}
    - {name: Yougoslavie, adjectives: [yougoslave, yougoslaves], country: YU}
    - {name: Allemagne de l'Est, aliases: [RDA], adjectives: [est-allemand, est-allemande, est-allemands, est-allemandes],
       country: DD}
    - {name: Tchécoslovaquie, adjectives: [tchécoslovaque, tchécoslovaques], country: CS}
  province:
    - {name: Auvergne-Rhône-Alpes, country: FR}
    - {name: Bourgogne-Franche-Comté, country: FR}
    - {name: Bretagne, adjectives: [breton, bretonne, bretons, bretonnes], country: FR}
    - {name: Centre-Val de Loire, country: FR}
    - {name: Corse, adjectives: [corse, corses], country: FR}
    - {name: Grand Est, aliases: [Grand-Est], country: FR}
    - {name: Hauts-de-France, country: FR}
    - {name: Île-de-France, aliases: [Ile-de-France], adjectives: [francilien, francilienne, franciliens, franciliennes],
       country: FR}
    - {name: Normandie, adjectives: [normand, normande, normands, normandes], country: FR}
    - {name: Nouvelle-Aquitaine, country: FR}
    - {name: Occitanie, country: FR}
    - {name: Pays de la Loire, country: FR}
    - {name: Provence-Alpes-Côte d'Azur, aliases: [PACA, Paca], country: FR}
    - {name: Alsace, adjectives: [alsacien, alsacienne, alsaciens, alsaciennes], country: FR}
    - {name: Aquitaine, country: FR}
    - {name: Auvergne, adjectives: [auvergnat, auvergnate, auvergnats, auvergnates], country: FR}
    - {name: Bourgogne, adjectives: [bourguignon, bourguignonne, bourguignons, bourguignonnes], country: FR}
    - {name: Champagne-Ardenne, country: FR}
    - {name: Franche-Comté, country: FR}
    - {name: Languedoc-Roussillon, country: FR}
    - {name: Limousin, country: FR}
    - {name: Lorraine, adjectives: [lorrain, lorraine, lorrains, lorraines], country: FR}
    - {name: Midi-Pyrénées, country: FR}
    - {name: Nord-Pas-de-Calais, country: FR}
    - {name: Basse-Normandie, country: FR}
    - {name: Haute-Normandie, country: FR}
    - {name: Picardie, adjectives: [picard, picarde, picards, picardes], country: FR}
    - {name: Poitou-Charentes, country: FR}
    - {name: Rhône-Alpes, country: FR}
    - {name: Provence, country: FR}
    - {name: Ain, country: FR}
    - {name: Aisne, country: FR}
    - {name: Allier, country: FR}
    - {name: Alpes-de-Haute-Provence, country: FR}
    - {name: Hautes-Alpes, country: FR}
    - {name: Alpes-Maritimes, country: FR}
    - {name: Ardèche, country: FR}
    - {name: Ardennes, country: FR}
    - {name: Ariège, country: FR}
    - {name: Aube, country: FR}
    - {name: Aude, country: FR}
    - {name: Aveyron, country: FR}
    - {name: Bouches-du-Rhône, country: FR}
    - {name: Calvados, country: FR}
    - {name: Cantal, country: FR}
    - {name: Charente, country: FR}
    - {name: Charente-Maritime, country: FR}
    - {name: Cher, country: FR}
    - {name: Corrèze, country: FR}
    - {name: Corse-du-Sud, country: FR}
    - {name: Haute-Corse, country: FR}
    - {name: Côte-d'Or, country: FR}
    - {name: Côtes-d'Armor, country: FR}
    - {name: Creuse, country: FR}
    - {name: Dordogne, country: FR}
    - {name: Doubs, country: FR}
    - {name: Drôme, country: FR}
    - {name: Eure, country: FR}
    - {name: Eure-et-Loir, country: FR}
    - {name: Finistère, country: FR}
    - {name: Gard, country: FR}
    - {name: Haute-Garonne, country: FR}
    - {name: Gers, country: FR}
    - {name: Gironde, country: FR}
    - {name: Hérault, country: FR}
    - {name: Ille-et-Vilaine, country: FR}
    - {name: Indre, country: FR}
    - {name: Indre-et-Loire, country: FR}
    - {name: Isère, country: FR}
    - {name: Jura, country: FR}
    - {name: Landes, country: FR}
    - {name: Loir-et-Cher, country: FR}
    - {name: Loire, country: FR}
    - {name: Haute-Loire, country: FR}
    - {name: Loire-Atlantique, country: FR}
    - {name: Loiret, country: FR}
    - {name: Lot, country: FR}
    - {name: Lot-et-Garonne, country: FR}
    - {name: Lozère, country: FR}
    - {name: Maine-et-Loire, country: FR}
    - {name: Manche, country: FR}
    - {name: Marne, country: FR}
    - {name: Haute-Marne, country: FR}
    - {name: Mayenne, country: FR}
    - {name: Meurthe-et-Moselle, country: FR}
    - {name: Meuse, country: FR}
    - {name: Morbihan, country: FR}
    - {name: Moselle, country: FR}
    - {name: Nièvre, country: FR}
    - {name: Nord, country: FR}
    - {name: Oise, country: FR}
    - {name: Orne, country: FR}
    - {name: Pas-de-Calais, country: FR}
    - {name: Puy-de-Dôme, country: FR}
    - {name: Pyrénées-Atlantiques, country: FR}
    - {name: Hautes-Pyrénées, country: FR}
    - {name: Pyrénées-Orientales, country: FR}
    - {name: Bas-Rhin, country: FR}
    - {name: Haut-Rhin, country: FR}
    - {name: Rhône, country: FR}
    - {name: Haute-Saône, country: FR}
    - {name: Saône-et-Loire, country: FR}
    - {name: Sarthe, country: FR}
    - {name: Savoie, country: FR}
    - {name: Haute-Savoie, country: FR}
    - {name: Seine-Maritime, country: FR}
    - {name: Seine-et-Marne, country: FR}
    - {name: Yvelines, country: FR}
    - {name: Deux-Sèvres, country: FR}
    - {name: Somme, country: FR}
    - {name: Tarn, country: FR}
    - {name: Tarn-et-Garonne, country: FR}
    - {name: Var, country: FR}
    - {name: Vaucluse, country: FR}
    - {name: Vendée, country: FR}
    - {name: Haute-Vienne, country: FR}
    - {name: Vosges, country: FR}
    - {name: Yonne, country: FR}
    - {name: Territoire de Belfort, country: FR}
    - {name: Essonne, country: FR}
    - {name: Hauts-de-Seine, country: FR}
    - {name: Seine-Saint-Denis, country: FR}
    - {name: Val-de-Marne, country: FR}
    - {name: Val-d'Oise, country: FR}
    - {name: Californie, adjectives: [californien, californienne, californiens, californiennes], country: US}
    - {name: Floride, country: US}
    - {name: Texas, adjectives: [texan, texane, texans, texanes], country: US}
    - {name: Louisiane, country: US}
    - {name: Pennsylvanie, country: US}
    - {name: Virginie, country: US}
    - {name: Virginie-Occidentale, country: US}
    - {name: Caroline du Nord, country: US}
    - {name: Caroline du Sud, country: US}
    - {name: Dakota du Nord, country: US}
    - {name: Dakota du Sud, country: US}
    - {name: Nouveau-Mexique, country: US}
    - {name: Hawaï, aliases: [Hawaii], country: US}
    - {name: État de New York, aliases: [Etat de New York], country: US}
    - {name: État de Washington, aliases: [Etat de Washington], country: US}
    - {name: Québec, adjectives: [québécois, québécoise, québécoises], country: CA}
    - {name: Ontario, adjectives: [ontarien, ontarienne, ontariens, ontariennes], country: CA}
    - {name: Alberta, country: CA}
    - {name: Colombie-Britannique, country: CA}
    - {name: Manitoba, country: CA}
    - {name: Nouveau-Brunswick, country: CA}
    - {name: Nouvelle-Écosse, aliases: [Nouvelle-Ecosse], country: CA}
    - {name: Terre-Neuve-et-Labrador, aliases: [Terre-Neuve], country: CA}
    - {name: Île-du-Prince-Édouard, aliases: [Ile-du-Prince-Edouard], country: CA}
    - {name: Saskatchewan, country: CA}
    - {name: Yukon, country: CA}
    - {name: Nunavut, country: CA}
    - {name: Territoires du Nord-Ouest, country: CA}
    - {name: Nouvelle-Galles du Sud, country: AU}
    - {name: Queensland, country: AU}
    - {name: Australie-Méridionale, country: AU}
    - {name: Australie-Occidentale, country: AU}
    - {name: Tasmanie, country: AU}
    - {name: État de Victoria, aliases: [Etat de Victoria], country: AU}
    - {name: Territoire du Nord, country: AU}
    - {name: Angleterre, adjectives: [anglais, anglaise, anglaises], country: GB}
    - {name: Écosse, aliases: [Ecosse], adjectives: [écossais, écossaise, écossaises], country: GB}
    - {name: Pays de Galles, aliases: [pays de Galles], adjectives: [gallois, galloise, galloises], country: GB}
    - {name: Irlande du Nord, aliases: [Ulster], adjectives: [nord-irlandais, nord-irlandaise, nord-irlandaises],
       country: GB}
    - {name: Flandre, adjectives: [flamand, flamande, flamands, flamandes], country: BE}
    - {name: Wallonie, adjectives: [wallon, wallonne, wallons, wallonnes], country: BE}
    - {name: Hainaut, country: BE}
    - {name: Brabant, country: BE}
    - {name: Vaud, adjectives: [vaudois, vaudoise, vaudoises], country: CH}
    - {name: Valais, adjectives: [valaisan, valaisane, valaisans, valaisanes], country: CH}
    - {name: Tessin, country: CH}
    - {name: Grisons, country: CH}
    - {name: Argovie, country: CH}
    - {name: Catalogne, adjectives: [catalan, catalane, catalans, catalanes], country: ES}
    - {name: Pays basque, adjectives: [basque, basques], country: ES}
    - {name: Andalousie, adjectives: [andalou, andalouse, andalous, andalouses], country: ES}
    - {name: Galice, country: ES}
    - {name: Canaries, country: ES}
    - {name: Baléares, country: ES}
    - {name: Bavière, adjectives: [bavarois, bavaroise, bavaroises], country: DE}
    - {name: Saxe, country: DE}
    - {name: Hesse, country: DE}
    - {name: Sarre, country: DE}
    - {name: Rhénanie-du-Nord-Westphalie, country: DE}
    - {name: Bade-Wurtemberg, country: DE}
    - {name: Sicile, adjectives: [sicilien, sicilienne, siciliens, siciliennes], country: IT}
    - {name: Sardaigne, country: IT}
    - {name: Toscane, country: IT}
    - {name: Lombardie, country: IT}
    - {name: Piémont, country: IT}
    - {name: Tibet, adjectives: [tibétain, tibétaine, tibétains, tibétaines], country: CN}
    - {name: Xinjiang, country: CN}
    - {name: Sichuan, country: CN}
    - {name: Guangdong, country: CN}
    - {name: Hubei, country: CN}
    - {name: Tchétchénie, adjectives: [tchétchène, tchétchènes], country: RU}
    - {name: Daguestan, country: RU}
    - {name: Nord-Kivu, country: CD}
    - {name: Sud-Kivu, country: CD}
    - {name: Katanga, country: CD}
  region:
    - {name: Afrique, adjectives: [africain, africaine, africains, africaines]}
    - {name: Europe, adjectives: [européen, européenne, européens, européennes]}
    - {name: Asie, adjectives: [asiatique, asiatiques]}
    - {name: Amérique}
    - {name: Amérique du Nord, adjectives: [nord-américain, nord-américaine, nord-américains, nord-américaines]}
    - {name: Amérique du Sud, adjectives: [sud-américain, sud-américaine, sud-américains, sud-américaines]}
    - {name: Amérique latine, adjectives: [latino-américain, latino-américaine, latino-américains, latino-américaines]}
    - {name: Moyen-Orient}
    - {name: Proche-Orient}
    - {name: Extrême-Orient}
    - {name: Asie du Sud-Est}
    - {name: Asie-Pacifique}
    - {name: Afrique du Nord, adjectives: [nord-africain, nord-africaine, nord-africains, nord-africaines]}
    - {name: Afrique de l'Ouest, adjectives: [ouest-africain, ouest-africaine, ouest-africains, ouest-africaines]}
    - {name: Afrique de l'Est}
    - {name: Corne de l'Afrique}
    - {name: Sahel, adjectives: [sahélien, sahélienne, sahéliens, sahéliennes]}
    - {name: Sahara}
    - {name: Maghreb, adjectives: [maghrébin, maghrébine, maghrébins, maghrébines]}
    - {name: Kabylie, adjectives: [kabyle, kabyles]}
    - {name: Balkans}
    - {name: Scandinavie, adjectives: [scandinave, scandinaves]}
    - {name: Caucase}
    - {name: Sibérie}
    - {name: Kurdistan, adjectives: [kurde, kurdes]}
    - {name: Cachemire}
    - {name: Crimée}
    - {name: Donbass}
    - {name: Darfour}
    - {name: Cisjordanie}
    - {name: bande de Gaza, aliases: [Bande de Gaza]}
    - {name: Golan}
    - {name: Sinaï}
    - {name: monde arabe, adjectives: [arabe, arabes]}
    - {name: golfe Persique}
    - {name: golfe du Mexique}
    - {name: Méditerranée}
    - {name: Atlantique, aliases: [océan Atlantique]}
    - {name: Pacifique, aliases: [océan Pacifique]}
    - {name: océan Indien}
    - {name: Arctique}
    - {name: mer du Nord}
    - {name: mer Noire}
    - {name: mer Rouge}
    - {name: Alpes}
    - {name: Pyrénées}
    - {name: Massif central}
    - {name: Côte d'Azur}
    - {name: Himalaya}
    - {name: Andes}
    - {name: Amazonie}
    - {name: Antilles, adjectives: [antillais, antillaise, antillaises]}
    - {name: Sumatra}
    - {name: Occident}
    - {name: Silicon Valley}
    - {name: zone euro}
  city:
    - {name: Paris, adjectives: [parisien, parisienne, parisiens, parisiennes], country: FR}
    - {name: Marseille, adjectives: [marseillais, marseillaise, marseillaises], country: FR}
    - {name: Lyon, adjectives: [lyonnais, lyonnaise, lyonnaises], country: FR}
    - {name: Toulouse, adjectives: [toulousain, toulousaine, toulousains, toulousaines], country: FR}
    - {name: Bordeaux, adjectives: [bordelais, bordelaise, bordelaises], country: FR}
    - {name: Lille, adjectives: [lillois, lilloise, lilloises], country: FR}
    - {name: Nantes, adjectives: [nantais, nantaise, nantaises], country: FR}
    - {name: Nice, adjectives: [niçois, niçoise, niçoises], country: FR}
    - {name: Rennes, adjectives: [rennais, rennaise, rennaises], country: FR}
    - {name: Strasbourg, adjectives: [strasbourgeois, strasbourgeoise, strasbourgeoises], country: FR}
    - {name: Montpellier, adjectives: [montpelliérain, montpelliéraine, montpelliérains, montpelliéraines], country: FR}
    - {name: Saint-Étienne, aliases: [Saint-Etienne], adjectives: [stéphanois, stéphanoise, stéphanoises], country: FR}
    - {name: Grenoble, adjectives: [grenoblois, grenobloise, grenobloises], country: FR}
    - {name: Nancy, country: FR}
    - {name: Tours, country: FR}
    - {name: Cannes, country: FR}
    - {name: Lens, country: FR}
    - {name: Troyes, country: FR}
    - {name: Vannes, country: FR}
    - {name: Sens, country: FR}
    - {name: Valence, country: FR}
    - {name: Saint-Denis, country: FR}
    - {name: Dunkerque, country: FR}
    - {name: Vichy, country: FR}
    - {name: Lourdes, country: FR}
    - {name: Cognac, country: FR}
    - {name: Bruxelles, adjectives: [bruxellois, bruxelloise, bruxelloises], country: BE}
    - {name: Anvers, country: BE}
    - {name: Gand, country: BE}
    - {name: Bruges, country: BE}
    - {name: Liège, adjectives: [liégeois, liégeoise, liégeoises], country: BE}
    - {name: Louvain, country: BE}
    - {name: Malines, country: BE}
    - {name: Ostende, country: BE}
    - {name: Courtrai, country: BE}
    - {name: Genève, adjectives: [genevois, genevoise, genevoises], country: CH}
    - {name: Berne, country: CH}
    - {name: Bâle, country: CH}
    - {name: Zurich, aliases: [Zürich], country: CH}
    - {name: Lucerne, country: CH}
    - {name: Saint-Gall, country: CH}
    - {name: Davos, country: CH}
    - {name: Sion, country: CH}
    - {name: Montréal, adjectives: [montréalais, montréalaise, montréalaises], country: CA}
    - {name: Londres, adjectives: [londonien, londonienne, londoniens, londoniennes], country: GB}
    - {name: Édimbourg, aliases: [Edimbourg], country: GB}
    - {name: Douvres, country: GB}
    - {name: Cantorbéry, country: GB}
    - {name: Cambridge, country: GB}
    - {name: Oxford, country: GB}
    - {name: New York, aliases: [New-York], adjectives: [new-yorkais, new-yorkaise, new-yorkaises], country: US}
    - {name: Washington, country: US}
    - {name: Philadelphie, country: US}
    - {name: La Nouvelle-Orléans, aliases: [Nouvelle-Orléans], country: US}
    - {name: Détroit, aliases: [Detroit], country: US}
    - {name: Hollywood, country: US}
    - {name: Manhattan, country: US}
    - {name: Dallas, country: US}
    - {name: Houston, country: US}
    - {name: Berlin, adjectives: [berlinois, berlinoise, berlinoises], country: DE}
    - {name: Munich, country: DE}
    - {name: Cologne, country: DE}
    - {name: Francfort, country: DE}
    - {name: Hambourg, country: DE}
    - {name: Brême, country: DE}
    - {name: Dresde, country: DE}
    - {name: Hanovre, country: DE}
    - {name: Nuremberg, country: DE}
    - {name: Aix-la-Chapelle, country: DE}
    - {name: Mayence, country: DE}
    - {name: Sarrebruck, country: DE}
    - {name: Milan, adjectives: [milanais, milanaise, milanaises], country: IT}
    - {name: Turin, country: IT}
    - {name: Naples, country: IT}
    - {name: Venise, country: IT}
    - {name: Florence, country: IT}
    - {name: Gênes, country: IT}
    - {name: Bologne, country: IT}
    - {name: Palerme, country: IT}
    - {name: Padoue, country: IT}
    - {name: Parme, country: IT}
    - {name: Pise, country: IT}
    - {name: Vérone, country: IT}
    - {name: Madrid, adjectives: [madrilène, madrilènes], country: ES}
    - {name: Barcelone, adjectives: [barcelonais, barcelonaise, barcelonaises], country: ES}
    - {name: Séville, country: ES}
    - {name: Saragosse, country: ES}
    - {name: Cordoue, country: ES}
    - {name: Saint-Sébastien, country: ES}
    - {name: Pampelune, country: ES}
    - {name: La Haye, country: NL}
    - {name: Groningue, country: NL}
    - {name: Nimègue, country: NL}
    - {name: Moscou, adjectives: [moscovite, moscovites], country: RU}
    - {name: Saint-Pétersbourg, aliases: [Leningrad], country: RU}
    - {name: Sotchi, country: RU}
    - {name: Kiev, aliases: [Kyiv], country: UA}
    - {name: Odessa, country: UA}
    - {name: Marioupol, country: UA}
    - {name: Varsovie, country: PL}
    - {name: Cracovie, country: PL}
    - {name: Vienne, country: AT}
    - {name: Salzbourg, country: AT}
    - {name: Athènes, country: GR}
    - {name: Thessalonique, country: GR}
    - {name: Pékin, aliases: [Beijing], country: CN}
    - {name: Shanghai, aliases: [Shanghaï], country: CN}
    - {name: Nankin, country: CN}
    - {name: Bombay, aliases: [Mumbai], country: IN}
    - {name: Calcutta, country: IN}
    - {name: Bangalore, country: IN}
    - {name: Le Caire, aliases: [Caire], country: EG}
    - {name: Alexandrie, country: EG}
    - {name: Damas, country: SY}
    - {name: Alep, country: SY}
    - {name: Bagdad, country: IQ}
    - {name: Mossoul, country: IQ}
    - {name: Bassorah, country: IQ}
    - {name: Riyad, aliases: [Ryad], country: SA}
    - {name: La Mecque, country: SA}
    - {name: Djeddah, country: SA}
    - {name: Marrakech, country: MA}
    - {name: Fès, country: MA}
    - {name: Tanger, country: MA}
    - {name: Le Cap, country: ZA}
    - {name: Mexico, country: MX}
    - {name: La Havane, country: CU}
    - {name: Rangoun, country: MM}
    - {name: Boston, country: US}
    - {name: Oklahoma City, country: US}
    - {name: Sofia, country: BG}
    - {name: Santiago, aliases: [Santiago du Chili], country: CL}
    - {name: Oran, country: DZ}
    - {name: Suez, country: EG}
    - {name: Colombes, country: FR}
  government:
    - {name: Élysée, aliases: [palais de l'Élysée, Elysée, palais de l'Elysée]}
    - {name: Matignon}
    - {name: Bercy}
    - {name: Quai d'Orsay}
    - {name: Beauvau}
    - {name: Maison-Blanche, aliases: [Maison Blanche, Maison blanche]}
    - {name: Kremlin}
    - {name: Downing Street}
    - {name: Commission européenne}
    - {name: Conseil européen}
    - {name: Conseil fédéral}
    - {name: Autorité palestinienne}
  legislature:
    - {name: Assemblée nationale, aliases: [Palais-Bourbon, Palais Bourbon, Assemblée]}
    - {name: Sénat}
    - {name: Parlement européen}
    - {name: Congrès américain}
    - {name: Chambre des représentants}
    - {name: Chambre des communes}
    - {name: Chambre des lords}
    - {name: Chambre des députés}
    - {name: Conseil des États, aliases: [Conseil des Etats]}
    - {name: Bundestag}
    - {name: Knesset}
    - {name: Douma}
  court:
    - {name: Conseil constitutionnel}
    - {name: Conseil d'État, aliases: [Conseil d'Etat]}
    - {name: Cour de cassation}
    - {name: Cour des comptes}
    - {name: Cour de justice de la République, aliases: [CJR]}
    - {name: Cour suprême}
    - {name: Cour constitutionnelle}
    - {name: Cour pénale internationale, aliases: [CPI]}
    - {name: Cour internationale de justice, aliases: [CIJ]}
    - {name: Cour européenne des droits de l'homme, aliases: [CEDH]}
    - {name: Cour de justice de l'Union européenne, aliases: [CJUE]}
    - {name: Tribunal fédéral}
    - {name: Tribunal arbitral du sport, aliases: [TAS]}
  bank:
    - {name: Banque de France}
    - {name: Banque centrale européenne, aliases: [BCE]}
    - {name: Réserve fédérale, aliases: [Fed]}
    - {name: Banque d'Angleterre}
    - {name: Banque nationale suisse, aliases: [BNS]}
    - {name: Bundesbank}
    - {name: Banque mondiale}
    - {name: Banque africaine de développement, aliases: [BAD]}
    - {name: Banque européenne d'investissement, aliases: [BEI]}
    - {name: BNP Paribas, aliases: [BNP]}
    - {name: Société générale, aliases: [Société Générale]}
    - {name: Crédit agricole, aliases: [Crédit Agricole]}
    - {name: Crédit lyonnais, aliases: [LCL]}
    - {name: Crédit mutuel, aliases: [Crédit Mutuel]}
    - {name: BPCE}
    - {name: Natixis}
    - {name: Caisse d'épargne, aliases: [Caisse d'Épargne, Caisse d'Epargne]}
    - {name: La Banque postale, aliases: [Banque postale]}
    - {name: Caisse des dépôts, aliases: [Caisse des dépôts et consignations]}
    - {name: Bpifrance}
    - {name: Dexia}
    - {name: Fortis}
    - {name: UBS}
    - {name: Credit Suisse, aliases: [Crédit suisse]}
    - {name: HSBC}
    - {name: Barclays}
    - {name: Deutsche Bank}
    - {name: Goldman Sachs}
    - {name: Morgan Stanley}
    - {name: JPMorgan, aliases: [JP Morgan]}
    - {name: Lehman Brothers}
  agency:
    - {name: Institut national de la statistique et des études économiques, aliases: [Insee, INSEE]}
    - {name: Autorité des marchés financiers, aliases: [AMF]}
    - {name: Conseil supérieur de l'audiovisuel, aliases: [CSA]}
    - {name: Arcom}
    - {name: Arcep}
    - {name: Commission nationale de l'informatique et des libertés, aliases: [CNIL, Cnil]}
    - {name: Autorité de la concurrence}
    - {name: Autorité de sûreté nucléaire, aliases: [ASN]}
    - {name: Direction générale de la sécurité extérieure, aliases: [DGSE]}
    - {name: Direction générale de la sécurité intérieure, aliases: [DGSI]}
    - {name: IGPN}
    - {name: GIGN}
    - {name: Parquet national financier, aliases: [PNF]}
    - {name: Pôle emploi, aliases: [France Travail]}
    - {name: Sécurité sociale}
    - {name: Urssaf}
    - {name: Unédic, aliases: [Unedic]}
    - {name: Ademe}
    - {name: Santé publique France}
    - {name: Météo-France, aliases: [Météo France]}
    - {name: Centre national d'études spatiales, aliases: [CNES, Cnes]}
    - {name: Agence spatiale européenne, aliases: [ESA]}
    - {name: NASA, aliases: [Nasa]}
    - {name: FBI}
    - {name: CIA}
    - {name: NSA}
    - {name: KGB}
    - {name: FSB}
    - {name: Mossad}
    - {name: Pentagone}
    - {name: département d'État, aliases: [département d'Etat]}
    - {name: Scotland Yard}
    - {name: Interpol}
    - {name: Europol}
    - {name: Frontex}
    - {name: Eurostat}
    - {name: Gendarmerie royale du Canada, aliases: [GRC]}
    - {name: Sûreté du Québec, aliases: [SQ]}
    - {name: Organisation mondiale de la santé, aliases: [Organisation mondiale de la Santé, OMS]}
    - {name: Agence internationale de l'énergie atomique, aliases: [AIEA]}
    - {name: Unesco, aliases: [UNESCO]}
    - {name: Unicef, aliases: [UNICEF]}
    - {name: Haut-Commissariat aux réfugiés, aliases: [HCR]}
    - {name: Programme alimentaire mondial, aliases: [PAM]}
    - {name: FAO}
    - {name: Fonds monétaire international, aliases: [FMI]}
  association:
    - {name: Organisation des Nations unies, aliases: [ONU, Onu, Nations unies, Nations Unies]}
    - {name: Conseil de sécurité}
    - {name: Union européenne, aliases: [UE]}
    - {name: Conseil de l'Europe}
    - {name: Organisation du traité de l'Atlantique nord, aliases: [OTAN, Otan]}
    - {name: Union africaine, aliases: [UA]}
    - {name: Ligue arabe}
    - {name: Premier League}
    - {name: Ligue des champions}
    - {name: Ligue Europa, aliases: [Europa League]}
    - {name: CEDEAO, aliases: [Cédéao, Cedeao]}
    - {name: OPEP, aliases: [Opep]}
    - {name: Organisation mondiale du commerce, aliases: [OMC]}
    - {name: Organisation de coopération et de développement économiques, aliases: [OCDE]}
    - {name: OSCE}
    - {name: Organisation internationale de la francophonie, aliases: [OIF]}
    - {name: G7}
    - {name: G8}
    - {name: G20}
    - {name: Croix-Rouge}
    - {name: Comité international de la Croix-Rouge, aliases: [CICR]}
    - {name: Amnesty International, aliases: [Amnesty]}
    - {name: Human Rights Watch, aliases: [HRW]}
    - {name: Greenpeace}
    - {name: WWF}
    - {name: Médecins sans frontières, aliases: [MSF]}
    - {name: Reporters sans frontières, aliases: [RSF]}
    - {name: Ligue des droits de l'homme, aliases: [LDH]}
    - {name: SOS Racisme}
    - {name: UFC-Que Choisir}
    - {name: Confédération générale du travail, aliases: [CGT]}
    - {name: Confédération française démocratique du travail, aliases: [CFDT]}
    - {name: Force ouvrière, aliases: [FO]}
    - {name: CFTC}
    - {name: CFE-CGC}
    - {name: UNSA, aliases: [Unsa]}
    - {name: FSU}
    - {name: UNEF, aliases: [Unef]}
    - {name: FNSEA}
    - {name: Mouvement des entreprises de France, aliases: [Medef, MEDEF]}
    - {name: FIFA, aliases: [Fifa]}
    - {name: UEFA}
    - {name: Comité international olympique, aliases: [CIO]}
    - {name: Fédération française de football, aliases: [FFF]}
    - {name: Fédération française de rugby, aliases: [FFR]}
    - {name: Ligue de football professionnel, aliases: [LFP]}
    - {name: Union cycliste internationale, aliases: [UCI]}
    - {name: FIA}
    - {name: NBA}
    - {name: Ligue nationale de hockey, aliases: [LNH]}
  organization:
    - {name: Al-Qaïda, aliases: [Al-Qaida, Al Qaïda, al-Qaïda]}
    - {name: État islamique, aliases: [EI, Daech, Daesh, Etat islamique]}
    - {name: AQMI, aliases: [Aqmi]}
    - {name: Boko Haram}
    - {name: ETA}
    - {name: FARC, aliases: [Farc]}
    - {name: Parti des travailleurs du Kurdistan, aliases: [PKK]}
    - {name: Organisation de libération de la Palestine, aliases: [OLP]}
    - {name: Hamas}
    - {name: Hezbollah}
  party:
    - {name: Parti socialiste, aliases: [PS]}
    - {name: Les Républicains, aliases: [LR]}
    - {name: Union pour un mouvement populaire, aliases: [UMP]}
    - {name: Rassemblement pour la République, aliases: [RPR]}
    - {name: Union pour la démocratie française, aliases: [UDF]}
    - {name: Mouvement démocrate, aliases: [MoDem, Modem]}
    - {name: Union des démocrates et indépendants, aliases: [UDI]}
    - {name: Front national, aliases: [FN]}
    - {name: Rassemblement national, aliases: [RN]}
    - {name: La République en marche, aliases: [République en marche, LREM, LaREM]}
    - {name: La France insoumise, aliases: [France insoumise, LFI]}
    - {name: Parti communiste français, aliases: [PCF]}
    - {name: Parti communiste}
    - {name: Europe Écologie-Les Verts, aliases: [Europe Écologie Les Verts, Europe Écologie, EELV, Europe Ecologie-Les
           Verts, Europe Ecologie Les Verts, Europe Ecologie]}
    - {name: Front de gauche}
    - {name: Nouveau Parti anticapitaliste, aliases: [NPA]}
    - {name: Lutte ouvrière, aliases: [LO]}
    - {name: Parti radical de gauche, aliases: [PRG]}
    - {name: Debout la France}
    - {name: Nupes, aliases: [NUPES]}
    - {name: Parti québécois, aliases: [PQ]}
    - {name: Parti libéral du Québec, aliases: [PLQ]}
    - {name: Coalition avenir Québec, aliases: [CAQ]}
    - {name: Bloc québécois}
    - {name: Nouveau Parti démocratique, aliases: [NPD]}
    - {name: Mouvement réformateur, aliases: [MR]}
    - {name: N-VA}
    - {name: Vlaams Belang}
    - {name: Union démocratique du centre, aliases: [UDC]}
    - {name: Parti démocrate}
    - {name: Parti républicain}
    - {name: Parti travailliste, aliases: [Labour]}
    - {name: Parti conservateur}
    - {name: Parti libéral}
    - {name: Parti populaire européen, aliases: [PPE]}
    - {name: CDU}
    - {name: SPD}
    - {name: AfD}
    - {name: PSOE}
    - {name: Podemos}
    - {name: Forza Italia}
    - {name: Syriza}
    - {name: AKP}
    - {name: Likoud}
    - {name: Fatah}
    - {name: Front de libération nationale, aliases: [FLN]}
    - {name: Ennahda, aliases: [Ennahdha]}
    - {name: Frères musulmans}
    - {name: ANC}
  media:
    - {name: Agence France-Presse, aliases: [Agence France Presse, AFP]}
    - {name: Reuters}
    - {name: Associated Press, aliases: [AP]}
    - {name: Belga}
    - {name: Bloomberg}
    - {name: Le Monde}
    - {name: Le Figaro, aliases: [Figaro]}
    - {name: Libération, aliases: [Libé]}
    - {name: Le Parisien}
    - {name: Les Échos, aliases: [Les Echos]}
    - {name: La Tribune}
    - {name: La Croix}
    - {name: L'Humanité}
    - {name: L'Équipe, aliases: [L'Equipe]}
    - {name: L'Express}
    - {name: Le Point}
    - {name: Le Nouvel Observateur, aliases: [Nouvel Observateur, L'Obs]}
    - {name: Le Canard enchaîné, aliases: [Canard enchaîné]}
    - {name: Charlie Hebdo}
    - {name: Mediapart, aliases: [Médiapart]}
    - {name: Le Journal du dimanche, aliases: [Journal du dimanche, Journal du Dimanche, JDD]}
    - {name: Paris Match}
    - {name: Ouest-France}
    - {name: La Voix du Nord}
    - {name: Jeune Afrique}
    - {name: TF1}
    - {name: France Télévisions}
    - {name: France 2}
    - {name: France 3}
    - {name: France 24}
    - {name: M6}
    - {name: Canal+}
    - {name: Arte}
    - {name: BFMTV, aliases: [BFM TV]}
    - {name: LCI}
    - {name: CNews}
    - {name: Radio France}
    - {name: France Inter}
    - {name: France Info, aliases: [Franceinfo, franceinfo]}
    - {name: Radio France internationale, aliases: [RFI]}
    - {name: RTL}
    - {name: Europe 1}
    - {name: RMC}
    - {name: RTBF}
    - {name: Le Soir}
    - {name: La Libre Belgique}
    - {name: RTS}
    - {name: Le Temps}
    - {name: Radio-Canada}
    - {name: Le Devoir}
    - {name: BBC}
    - {name: CNN}
    - {name: New York Times}
    - {name: Washington Post}
    - {name: Wall Street Journal}
    - {name: Financial Times}
    - {name: The Guardian, aliases: [Guardian]}
    - {name: Der Spiegel, aliases: [Spiegel]}
    - {name: Al Jazeera, aliases: [Al-Jazira]}
    - {name: Wikinews}
  company:
    - {name: TotalEnergies, aliases: [Total]}
    - {name: Électricité de France, aliases: [EDF, Electricité de France]}
    - {name: Engie, aliases: [GDF Suez]}
    - {name: Gaz de France, aliases: [GDF]}
    - {name: Areva}
    - {name: Orano}
    - {name: Veolia}
    - {name: SNCF}
    - {name: RATP}
    - {name: La Poste}
    - {name: Air France}
    - {name: Air France-KLM}
    - {name: Aéroports de Paris, aliases: [ADP]}
    - {name: Airbus}
    - {name: EADS}
    - {name: Dassault Aviation}
    - {name: Safran}
    - {name: Thales}
    - {name: Alstom}
    - {name: Renault}
    - {name: PSA, aliases: [PSA Peugeot Citroën]}
    - {name: Peugeot}
    - {name: Citroën}
    - {name: Stellantis}
    - {name: Michelin}
    - {name: Valeo}
    - {name: Orange, aliases: [France Télécom, France Telecom]}
    - {name: SFR}
    - {name: Bouygues}
    - {name: Bouygues Telecom}
    - {name: Iliad}
    - {name: Free}
    - {name: Altice}
    - {name: Alcatel-Lucent, aliases: [Alcatel]}
    - {name: Capgemini}
    - {name: Atos}
    - {name: Ubisoft}
    - {name: Vivendi}
    - {name: Publicis}
    - {name: Havas}
    - {name: LVMH}
    - {name: Kering}
    - {name: Hermès}
    - {name: Chanel}
    - {name: L'Oréal}
    - {name: Danone}
    - {name: Lactalis}
    - {name: Pernod Ricard}
    - {name: Carrefour}
    - {name: Auchan}
    - {name: Fnac}
    - {name: Accor}
    - {name: Sodexo}
    - {name: Sanofi}
    - {name: Air Liquide}
    - {name: Saint-Gobain}
    - {name: Schneider Electric}
    - {name: Vinci}
    - {name: Eiffage}
    - {name: Lafarge}
    - {name: ArcelorMittal}
    - {name: Axa, aliases: [AXA]}
    - {name: Allianz}
    - {name: Ifop, aliases: [IFOP]}
    - {name: Ipsos}
    - {name: Nestlé}
    - {name: Novartis}
    - {name: Swatch}
    - {name: Solvay}
    - {name: Proximus, aliases: [Belgacom]}
    - {name: SNCB}
    - {name: CFF}
    - {name: Bombardier}
    - {name: Hydro-Québec}
    - {name: Air Canada}
    - {name: Sonatrach}
    - {name: Apple}
    - {name: Microsoft}
    - {name: Google}
    - {name: Amazon}
    - {name: Meta}
    - {name: Facebook}
    - {name: Twitter}
    - {name: YouTube}
    - {name: Netflix}
    - {name: Yahoo}
    - {name: Uber}
    - {name: IBM}
    - {name: Intel}
    - {name: Disney}
    - {name: Tesla}
    - {name: SpaceX}
    - {name: Boeing}
    - {name: General Motors, aliases: [GM]}
    - {name: General Electric, aliases: [GE]}
    - {name: Coca-Cola}
    - {name: McDonald's}
    - {name: Pfizer}
    - {name: Monsanto}
    - {name: Shell}
    - {name: BP}
    - {name: Gazprom}
    - {name: Volkswagen, aliases: [VW]}
    - {name: BMW}
    - {name: Fiat}
    - {name: Toyota}
    - {name: Nissan}
    - {name: Siemens}
    - {name: Nokia}
    - {name: Sony}
    - {name: Nintendo}
    - {name: Samsung}
    - {name: Huawei}
    - {name: Lufthansa}
    - {name: Ryanair}
    - {name: Moody's}
    - {name: Standard & Poor's, aliases: [S&P]}
  team:
    - {name: Paris Saint-Germain, aliases: [PSG, Paris SG]}
    - {name: Olympique de Marseille, aliases: [OM]}
    - {name: Olympique lyonnais, aliases: [Olympique Lyonnais, OL]}
    - {name: AS Monaco}
    - {name: AS Saint-Étienne, aliases: [ASSE, AS Saint-Etienne]}
    - {name: LOSC}
    - {name: Girondins de Bordeaux}
    - {name: FC Nantes}
    - {name: Stade rennais}
    - {name: RC Lens}
    - {name: OGC Nice}
    - {name: Stade toulousain}
    - {name: Stade français}
    - {name: XV de France}
    - {name: Anderlecht}
    - {name: Ajax Amsterdam, aliases: [Ajax]}
    - {name: Standard de Liège}
    - {name: Canadiens de Montréal}
    - {name: Real Madrid, aliases: [Real]}
    - {name: FC Barcelone, aliases: [Barça]}
    - {name: Bayern Munich, aliases: [Bayern]}
    - {name: Juventus}
    - {name: Milan AC, aliases: [AC Milan]}
    - {name: Inter Milan}
    - {name: Manchester United}
    - {name: Manchester City}
    - {name: Arsenal}
    - {name: Chelsea}
    - {name: All Blacks}
  institution:
    - {name: Centre national de la recherche scientifique, aliases: [CNRS]}
    - {name: Inserm, aliases: [INSERM]}
    - {name: CEA}
    - {name: Institut Pasteur}
    - {name: CERN, aliases: [Cern]}
    - {name: Académie française}
    - {name: Collège de France}
    - {name: Sorbonne}
    - {name: Sciences Po}
    - {name: École nationale d'administration, aliases: [ENA, Ecole nationale d'administration]}
    - {name: École polytechnique, aliases: [Polytechnique, Ecole polytechnique]}
    - {name: École normale supérieure, aliases: [ENS, Ecole normale supérieure]}
    - {name: HEC}
    - {name: Harvard}
    - {name: Bibliothèque nationale de France, aliases: [BnF]}
    - {name: Comédie-Française}
    - {name: AP-HP}
    - {name: Église catholique, aliases: [Eglise catholique]}
    - {name: Euronext}

# Only names that tell their bearer's sex in this language's news.
given_names:
  male: [Aaron, Abdallah, Abdel, Abdelaziz, Abdelhamid, Abdelkader, Abdelkrim, Abdelmadjid, Abderrahmane,
    Abdou, Abdoulaye, Abdul, Abdullah, Abhishek, Abraham, Abubakar, Achille, Adam, Adel, Aditya, Adnan, Adolfo,
    Adolphe, Adrian, Adrien, Agustín, Ahmad, Ahmed, Ahmet, Aimé, Ajay, Ajit, Akash, Akio, Akira, Akram, Al,
    Alain, Alan, Alassane, Alastair, Alban, Albert, Alberto, Alejandro, Aleksandar, Aleksander, Aleksandr,
    Alessandro, Alexander, Alexandr, Alexandre, Alexei, Alexeï, Alexey, Alfonso, Alfred, Alfredo, Ali, Aliou,
    Alistair, Aloïs, Alphonse, Alvaro, Álvaro, Amadou, Amaury, Ambroise, Amine, Amit, Amr, Anand, Anatole,
    Anatoli, Anatoly, Anders, André, Andreas, Andrei, Andreï, Andres, Andrés, Andrew, Andrey, Andriy, Andrzej,
    Andy, Angelo, Anil, Anselme, Anthony, Antoine, Anton, Antonin, Antonio, António, Antonis, Anwar, Aristide,
    Arjen, Arjun, Arkady, Armand, Armin, Arnaud, Arnold, Arsène, Artem, Arthur, Arturo, Arun, Arvind, Ashok,
    Atal, Auguste, Augustin, Aurélien, Avigdor, Axel, Ayman, Aymeric, Aziz, Babacar, Babatunde, Bachar, Bachir,
    Bakary, Baptiste, Barack, Barry, Bart, Barthélemy, Bas, Bashar, Bashir, Basile, Bastien, Baudouin, Ben,
    Benjamin, Benny, Benoit, Benoît, Bernard, Bernd, Bernhard, Bernie, Bert, Bertrand, Bilal, Bill, Billy,
    Binyamin, Björn, Bjørn, Blaise, Bob, Bobby, Boris, Boubacar, Brad, Bradley, Brahim, Brandon, Brendan,
    Brett, Brian, Brice, Bruce, Bruno, Bryan, Bülent, Caleb, Cameron, Carl, Carles, Carlo, Carlos, Cédric,
    Cees, Célestin, César, Charles, Charles-Henri, Charlie, Cheikh, Chinua, Christian, Christoph, Christophe,
    Christopher, Chuck, Chukwuma, Claudio, Clément, Cliff, Clovis, Clyde, Cody, Colin, Connor, Constantin,
    Corentin, Craig, Cristiano, Curtis, Cyprien, Cyril, Dae-jung, Damien, Dan, Daniel, Danny, Darren, Darryl,
    Dave, David, Davide, Dean, Deepak, Denis, Dennis, Derek, Désiré, Dick, Didier, Diego, Dieter, Dietrich,
    Dimitri, Dinesh, Dirk, Djamel, Dmitri, Dmitry, Don, Donald, Dorian, Doug, Douglas, Duncan, Dustin, Dylan,
    Ed, Eddie, Edgar, Edmond, Edouard, Édouard, Eduardo, Edward, Ehud, Elie, Élie, Elio, Eloi, Éloi, Elon,
    Emeka, Emile, Émile, Emilien, Émilien, Emilio, Emmanuel, Enrico, Enrique, Enzo, Eric, Éric, Erich, Erik,
    Ernest, Ernesto, Ernst, Erwan, Esteban, Ethan, Etienne, Étienne, Eugene, Eugène, Evariste, Évariste, Evgeny,
    Evgueni, Evo, Fabien, Fabio, Fabrice, Fabrizio, Fahd, Faisal, Farid, Farouk, Faustin, Fayçal, Federico,
    Felipe, Félix, Ferdinand, Ferenc, Fernand, Fernando, Fidel, Filippo, Firmin, Flavien, Florent, Florian,
    Fouad, Francesco, Francis, Francisco, Franck, Franco, François, François-Henri, François-Xavier, Frank,
    Frans, Franz, Fred, Freddie, Frédéric, Friedrich, Fritz, Fumio, Fyodor, Gabriel, Gaël, Gaétan, Gaëtan,
    Ganesh, Gareth, Gary, Gaspard, Gaston, Gautam, Gauthier, Gautier, Gavin, Geert, Gene, Gennady, Geoff,
    Geoffroy, Georg, George, Georges, Georgy, Gerald, Gérald, Gérard, Gerd, Gerhard, Germain, Gerrit, Ghassan,
    Ghislain, Giacomo, Gianfranco, Gianluca, Gianni, Gijs, Gilbert, Gildas, Gilles, Giorgio, Giorgos, Giovanni,
    Giulio, Giuseppe, Glen, Glenn, Gonzalo, Gopal, Goran, Göran, Gordon, Graham, Grant, Greg, Grégoire, Gregory,
    Grégory, Grigory, Guillaume, Guillermo, Günter, Günther, Gus, Gustave, Gustavo, Guy, Habib, Hadrien, Hafez,
    Hakan, Hakim, Hamad, Hamid, Hamza, Hank, Hans, Harald, Harish, Harold, Harry, Haruhiko, Harvey, Hassan,
    Héctor, Heiko, Heinrich, Heinz, Helmut, Hendrik, Henk, Henri, Henrik, Henry, Herbert, Hernán, Hervé, Hicham,
    Hideki, Hippolyte, Hiroshi, Hisham, Hocine, Holger, Honoré, Horst, Hosni, Howard, Hubert, Hugh, Hugo,
    Hugues, Hussein, Iain, Ian, Ibrahim, Ibrahima, Ichiro, Idriss, Ignacio, Igor, Ilya, Imad, Imran, Iouri,
    Isaac, Ismail, Ismaïl, Issa, István, Ivan, Jaap, Jacek, Jack, Jacky, Jacob, Jacques, Jae-in, Jair, Jake,
    Jalal, Jamal, James, Jared, Jaroslaw, Jarosław, Jason, Javier, Jawaharlal, Jay, Jean, Jean-Baptiste, Jean-Bernard,
    Jean-Charles, Jean-Christophe, Jean-Claude, Jean-Daniel, Jean-Dominique, Jean-Éric, Jean-François, Jean-Guy,
    Jean-Jacques, Jean-Louis, Jean-Luc, Jean-Marc, Jean-Marie, Jean-Michel, Jean-Noël, Jean-Pascal, Jean-Paul,
    Jean-Philippe, Jean-Pierre, Jean-René, Jean-Sébastien, Jean-Vincent, Jean-Yves, Jeff, Jeffrey, Jens, Jérémie,
    Jeremy, Jérémy, Jeroen, Jérôme, Jerry, Jerzy, Jesse, Jesús, Jiabao, Jim, Jimmy, Jinping, Jintao, Jiří,
    Joachim, Joao, João, Joaquín, Jocelyn, Jochen, Joe, Joel, Joël, Joey, Johan, Johann, Johannes, John, Johnny,
    Jomo, Jon, Jonathan, Jong-il, Jong-un, Joop, Joost, Jordi, Jörg, Jorge, Joris, Jose, José, Josef, Josep,
    Joseph, Josh, Joshua, Juan, Juergen, Jukka, Jules, Julian, Julien, Julio, Junichiro, Jürgen, Justin, Kamal,
    Kamel, Karim, Karl, Katsuya, Kazuo, Kees, Keir, Keith, Kemal, Ken, Kenji, Kenneth, Keqiang, Kevin, Kévin,
    Khaled, Khalid, Khalil, Ki-moon, Klaus, Koen, Kofi, Koji, Konstantin, Kostas, Krzysztof, Kurt, Kwaku,
    Kwame, Kwesi, Kyle, Kylian, Kyriakos, Lakhdar, Lakshman, Lamine, Larry, Lars, László, Laurent, Lawrence,
    Lech, Leo, Léo, Léon, Léonard, Leonid, Léopold, Lewis, Liam, Lilian, Lionel, Lloyd, Logan, Loïc, Lorenzo,
    Lothar, Louis, Louis-Philippe, Luc, Luca, Lucas, Luciano, Lucien, Ludovic, Ludwig, Luigi, Luis, Luís,
    Luiz, Lukas, Luke, Maarten, Macky, Maël, Magnus, Mahamadou, Mahamat, Mahendra, Mahesh, Mahinda, Mahmoud,
    Makoto, Malcolm, Malik, Mamadou, Manfred, Manish, Manmohan, Manoj, Mansour, Manuel, Marc, Marc-André,
    Marc-Olivier, Marcel, Marcelo, Marco, Marcos, Marcus, Marek, Mariano, Mario, Marius, Mark, Markus, Martial,
    Martin, Marwan, Masahiro, Masayoshi, Massimo, Mateusz, Mathias, Mathieu, Mathis, Matt, Matteo, Matthew,
    Matthias, Matthieu, Matthijs, Matti, Maurice, Mauricio, Maurizio, Max, Maxence, Maxim, Maxime, Mehdi,
    Mehmet, Michael, Michaël, Michel, Michiel, Mick, Mickaël, Miguel, Mika, Mike, Mikhail, Mikhaïl, Miloš,
    Miroslav, Mitch, Mitt, Modibo, Mohamed, Mohammad, Mohammed, Mohan, Moncef, Moo-hyun, Moshe, Mounir, Mourad,
    Moussa, Muhammad, Muhammadu, Mukesh, Murat, Mustafa, Mustapha, Mwai, Mykola, Myung-bak, Nabil, Naftali,
    Naoto, Narendra, Nasser, Nathan, Naveen, Nawaz, Neil, Nelson, Néstor, Niall, Nicholas, Nick, Nicolas,
    Nicolás, Niels, Nigel, Nikhil, Nikolai, Nikolaï, Nikolay, Nikos, Nils, Nitin, Nnamdi, Noah, Noé, Noel,
    Noël, Norbert, Norman, Nouri, Novak, Nuno, Octave, Olaf, Ole, Oleg, Oleksandr, Oliver, Olivier, Olusegun,
    Omar, Orhan, Osama, Oscar, Óscar, Otto, Oumar, Ousmane, Oussama, Owen, Pablo, Paolo, Pascal, Patrice,
    Patrick, Paul, Paul-Henri, Paulo, Pavel, Pedro, Pekka, Pervez, Pete, Peter, Petro, Phil, Philip, Philippe,
    Pierre, Pierre-André, Pierre-Henri, Pierre-Louis, Pierre-Yves, Pierrick, Piet, Pieter, Pietro, Pim, Piotr,
    Pradeep, Prakash, Pranab, Pyotr, Quentin, Rachid, Radovan, Rafael, Rafik, Raghuram, Rahul, Raila, Rainer,
    Raj, Rajesh, Rajiv, Rakesh, Ralf, Ralph, Ramesh, Ramón, Ramzan, Randy, Ranil, Raoul, Raphaël, Rashid,
    Ratan, Ratko, Raul, Raúl, Ravi, Ray, Raymond, Recep, Régis, Reinhard, Réjean, Rémi, Rémy, Renaud, René,
    Rex, Reza, Rhys, Riad, Ricardo, Riccardo, Richard, Rick, Ricky, Rishi, Rob, Robert, Roberto, Rod, Rodolphe,
    Rodrigo, Roger, Rohit, Roland, Rolf, Romain, Romano, Romuald, Ron, Ronald, Rory, Ross, Roy, Rubén, Rudolf,
    Rudy, Rui, Rupert, Ruslan, Russell, Ruud, Ryan, Saad, Sachin, Saeed, Saïd, Salah, Saleh, Salim, Salman,
    Salvatore, Samir, Samuel, Sandeep, Sander, Sanjay, Satish, Satoshi, Scott, Sean, Sebastian, Sebastián,
    Sébastien, Sékou, Serge, Sergei, Sergey, Sergio, Sergueï, Seth, Seydou, Shahid, Shane, Shaun, Shigeru,
    Shimon, Shinzo, Shinzō, Sigmar, Silvio, Simon, Sipho, Sjoerd, Slimane, Slobodan, Sofiane, Souleymane,
    Stanislas, Stanislav, Stanley, Stefan, Stefano, Stéphane, Stephen, Steve, Steven, Stuart, Sundar, Sunil,
    Suresh, Sven, Sylvain, Tahar, Takashi, Takeshi, Tanguy, Tarek, Tariq, Taro, Ted, Thabo, Théo, Théodore,
    Théophile, Thiago, Thibaud, Thibault, Thibaut, Thierry, Thijs, Thomas, Thorsten, Tidiane, Tim, Timothée,
    Timothy, Todd, Tom, Tomasz, Tommy, Tony, Toshio, Traian, Travis, Trevor, Tristan, Tyler, Uhuru, Ulrich,
    Umberto, Uwe, Vaclav, Václav, Vadim, Valentin, Valéry, Vasily, Vicente, Victor, Vijay, Vikram, Viktor,
    Vincent, Vincenzo, Vinod, Virat, Vitali, Vitaly, Vittorio, Vivek, Vladimir, Vladislav, Volker, Volodymyr,
    Vyacheslav, Walid, Walter, Warren, Wayne, Werner, Wilhelm, Willem, William, Wim, Wojciech, Wolfgang, Wouter,
    Xavi, Xavier, Xiaoping, Yacine, Yair, Yann, Yannick, Yannis, Yasser, Yassine, Yasuo, Yaya, Yevgeny, Yitzhak,
    Yoann, Yohan, Yoshihide, Yoshihiko, Yoshiro, Younes, Youssef, Youssouf, Yoweri, Yukio, Yuri, Yury, Yusuf,
    Yvan, Yves, Yvon, Zachary, Zedong, Zemin, Zine, Zinédine, Zoltán, Zoran]
  female: [Abigail, Adaeze, Adélaïde, Adèle, Adeline, Adriana, Agathe, Agnès, Agnieszka, Aicha, Aïcha, Aisha,
    Aishwarya, Aïssatou, Akiko, Alejandra, Aleksandra, Alessandra, Alexandra, Alice, Alicia, Aline, Alison,
    Allison, Ama, Amal, Amanda, Amandine, Amber, Amélie, Amina, Aminata, Amira, Amy, Ana, Anaïs, Anastasia,
    Andrée, Angela, Angèle, Angelika, Angélique, Anjali, Anke, Ann, Anna, Annalena, Anne, Anne-Claire, Anne-Laure,
    Anne-Marie, Anne-Sophie, Annegret, Anneke, Annemarie, Annette, Annick, Annie, Anouk, Antoinette, Antonella,
    Anushka, Aparna, Apolline, Ariane, Arlette, Armelle, Arundhati, Asha, Asma, Assa, Astrid, Audrey, Aurélie,
    Aurore, Awa, Axelle, Ayşe, Ayumi, Barbara, Beata, Béatrice, Beatrix, Beatriz, Benazir, Bénédicte, Bérengère,
    Bérénice, Bernadette, Berthe, Beth, Bettina, Betty, Beverly, Bintou, Birgit, Blanca, Blandine, Bonnie,
    Brigitte, Camila, Capucine, Carine, Carla, Carmen, Carole, Caroline, Carrie, Catalina, Catherine, Cécile,
    Cécilia, Céline, Chantal, Charlène, Charlotte, Cheryl, Chiara, Chimamanda, Chioma, Chloé, Christa, Christelle,
    Christiane, Christine, Cindy, Claire, Clara, Clarisse, Claudette, Claudia, Claudie, Claudine, Clémence,
    Clémentine, Clotilde, Colette, Condoleezza, Constance, Coralie, Corinne, Cristina, Dagmar, Dalia, Daniela,
    Danièle, Danielle, Daria, Dawn, Deborah, Deepa, Deepika, Delphine, Denise, Diana, Diane, Dilma, Divya,
    Djamila, Dolores, Donna, Doris, Dorothée, Dorothy, Edith, Édith, Edwige, Ekaterina, Elena, Eléonore, Éléonore,
    Eliane, Éliane, Elisa, Élisa, Elisabeth, Élisabeth, Elise, Élise, Elizabeth, Elke, Ellen, Elodie, Élodie,
    Eloïse, Éloïse, Els, Elvira, Emiko, Emilie, Émilie, Emily, Emma, Emmanuelle, Erin, Esperanza, Estelle,
    Eugénie, Eva, Ève, Evelyn, Evelyne, Évelyne, Ewa, Fabienne, Fanny, Fanta, Farah, Farida, Fatiha, Fatima,
    Fatma, Fatou, Fatoumata, Federica, Femke, Fernanda, Fiona, Florence, Francesca, Françoise, Franziska,
    Frauke, Frédérique, Funmilayo, Gabriela, Gabrielle, Gaëlle, Gail, Galina, Geeta, Geneviève, Georgette,
    Géraldine, Germaine, Geun-hye, Ghislaine, Ginette, Giorgia, Giovanna, Gisela, Gisèle, Giulia, Gloria,
    Golda, Graça, Grace, Graciela, Greta, Gudrun, Gwenaëlle, Hafsa, Halima, Hanan, Hannah, Hanneke, Hannelore,
    Haruka, Heather, Heidi, Heike, Helen, Hélène, Helga, Héloïse, Henriette, Hillary, Hiroko, Holly, Hortense,
    Houda, Huguette, Ilaria, Indira, Indra, Ineke, Inès, Inés, Ing-wen, Ingrid, Ioulia, Irène, Irina, Isabel,
    Isabelle, Ivana, Ivanka, Jacinda, Jacqueline, Jamila, Jane, Janet, Janine, Jeanne, Jeannette, Jeannine,
    Jelena, Jennifer, Jenny, Jessica, Jill, Jocelyne, Joëlle, Josefina, Joséphine, Josette, Josiane, Joy,
    Joyce, Juana, Judith, Judy, Julia, Julie, Juliette, Junko, Justine, Jutta, Kadiatou, Kamala, Karen, Karima,
    Karin, Karine, Katarzyna, Kate, Kathleen, Katie, Katja, Katrin, Kavita, Keiko, Khadija, Kimberly, Kirsten,
    Ksenia, Kumiko, Kyoko, Laetitia, Laëtitia, Laila, Larisa, Lata, Latifa, Laura, Laure, Laurence, Laurène,
    Laurie, Layla, Léa, Leila, Leïla, Léonie, Letizia, Lieke, Liesbeth, Liliane, Linda, Line, Lisa, Lise,
    Liz, Louise, Lucía, Lucie, Lucienne, Lucile, Lucy, Ludmila, Luisa, Lydie, Lyudmila, Maaike, Madeleine,
    Maëlle, Magali, Malala, Malika, Mamata, Manon, Manuela, Marcelle, Margaret, Margarita, Margaux, Margot,
    Margrethe, Marguerite, Maria, María, Mariam, Mariama, Mariana, Marianne, Marie, Marie-Ange, Marie-Anne,
    Marie-Antoinette, Marie-Christine, Marie-Claire, Marie-Claude, Marie-France, Marie-Françoise, Marie-George,
    Marie-Hélène, Marie-Jeanne, Marie-José, Marie-Josée, Marie-Laure, Marie-Line, Marie-Louise, Marie-Noëlle,
    Marie-Paule, Marie-Pierre, Marie-Thérèse, Marieke, Marielle, Marijke, Mariko, Marina, Marine, Marion,
    Marisol, Marjolein, Marjorie, Marlène, Marta, Marthe, Martina, Martine, Mary, Maryam, Maryline, Marylise,
    Maryse, Masako, Mathilde, Maud, Mayumi, Małgorzata, Meena, Meera, Megan, Megawati, Meghan, Mei, Meiling,
    Melania, Mélanie, Melissa, Mélissa, Meredith, Meriem, Mette, Michèle, Micheline, Michelle, Michiko, Mieke,
    Mireille, Molly, Mona, Mónica, Monika, Monique, Morgane, Muriel, Murielle, Mylène, Myriam, Nadège, Nadezhda,
    Nadia, Nadine, Naïma, Najat, Nancy, Naomi, Natacha, Natalia, Natalya, Natasha, Nathalie, Nawal, Neelie,
    Neha, Nelly, Ngozi, Niamh, Nicole, Nienke, Nikki, Nirmala, Nisha, Nkosazana, Noëlle, Noémie, Noriko, Noura,
    Océane, Odette, Odile, Oksana, Olena, Olga, Olivia, Ophélie, Oprah, Ornella, Oumou, Padma, Paloma, Pamela,
    Paola, Pascale, Patricia, Paula, Paule, Paulette, Pauline, Pénélope, Penny, Perrine, Petra, Pierrette,
    Pilar, Polina, Pooja, Pratibha, Preeti, Priti, Priya, Priyanka, Rachel, Rachida, Radha, Rania, Raphaëlle,
    Raquel, Rashida, Raymonde, Rebecca, Régine, Rekha, Renate, Renée, Roberta, Rocío, Rokhaya, Rosa, Rose,
    Roselyne, Ruth, Sabine, Sabrina, Sachiko, Sakura, Sally, Salma, Samia, Samira, Sana, Sandra, Sandrine,
    Sania, Sanna, Sarah, Saskia, Ségolène, Serena, Séverine, Shannon, Sharon, Sheryl, Shilpa, Shirley, Shreya,
    Sibeth, Sigrid, Silke, Silvia, Simone, Siobhan, Smriti, Sofia, Sofía, Solange, Solène, Sonia, Sophie,
    Soraya, Souad, Steffi, Stéphanie, Sue, Sunita, Susan, Susana, Susanne, Sushma, Suzanne, Svetlana, Swati,
    Sylviane, Sylvie, Tamara, Tansu, Tarja, Tatiana, Tatyana, Teresa, Thandi, Theresa, Thérèse, Tina, Tomoko,
    Tzipi, Ulrike, Ursula, Ute, Valentina, Valérie, Vanessa, Verónica, Véronique, Victoria, Violaine, Violette,
    Virginie, Viviane, Wangari, Wendy, Wilhelmina, Willemijn, Ximena, Xiuying, Yasmin, Yasmina, Yasmine, Yekaterina,
    Yelena, Yingluck, Yoko, Yolanda, Yolande, Yuko, Yulia, Yumi, Yuriko, Yvette, Yvonne, Zahra, Zainab, Zanele,
    Zineb, Zoé, Zuzana]
