- schema: |
    {companies: [string], banks: [string], central_banks: [string], stock_indices: [string], currencies: [string], commodities: [string], executives: [string], exchanges: [string], rating_agencies: [string]}
  records:
    - text: |
        The Nikkei 225 fell 2% and the yen firmed after the Bank of Japan raised rates. Crude oil and copper were flat.
      data: |
        {"companies": [], "banks": [], "central_banks": ["Bank of Japan"], "stock_indices": ["Nikkei 225"], "currencies": ["yen"], "commodities": ["Crude oil", "copper"], "executives": [], "exchanges": [], "rating_agencies": []}
    - text: |
        Halden Robotics has picked Barclays and BNP Paribas for a listing on the London Stock Exchange , chief executive Mirela Dunca said .
      data: |
        {"companies": ["Halden Robotics"], "banks": ["Barclays", "BNP Paribas"], "central_banks": [], "stock_indices": [], "currencies": [], "commodities": [], "executives": ["Mirela Dunca"], "exchanges": ["London Stock Exchange"], "rating_agencies": []}
    - text: |
        Moody's cut Corvane Retail Group plc to junk, a week after Fitch did.
      data: |
        {"companies": ["Corvane Retail Group plc"], "banks": [], "central_banks": [], "stock_indices": [], "currencies": [], "commodities": [], "executives": [], "exchanges": [], "rating_agencies": ["Moody's", "Fitch"]}

- schema: |
    {account_type: [string], tax: [string], investment: [string], broker: [string], ticker: [string], employer: [string]}
  records:
    - text: |
        Should I max out my Roth IRA at Fidelity before the 401(k)? Everything's in VTI and VXUS right now.
      data: |
        {"account_type": ["Roth IRA", "401(k)"], "tax": [], "investment": [], "broker": ["Fidelity"], "ticker": ["VTI", "VXUS"], "employer": []}
    - text: |
        Gilts are free of capital gains tax , though their interest attracts income tax .
      data: |
        {"account_type": [], "tax": ["capital gains tax", "income tax"], "investment": ["Gilts"], "broker": [], "ticker": [], "employer": []}
    - text: |
        I've been on the payroll at Brightwater Logistics six years and only just opened a health savings account.
      data: |
        {"account_type": ["health savings account"], "tax": [], "investment": [], "broker": [], "ticker": [], "employer": ["Brightwater Logistics"]}

- schema: |
    {startups: [string], investors: [string], founders: [string], funding_rounds: [string], industries: [string], cities: [string], acquirers: [string]}
  records:
    - text: |
        Tallinn-based Kelpwise has closed a Series A led by Northmoor Ventures, with Oaktrail Capital joining.
      data: |
        {"startups": ["Kelpwise"], "investors": ["Northmoor Ventures", "Oaktrail Capital"], "founders": [], "funding_rounds": ["Series A"], "industries": [], "cities": ["Tallinn"], "acquirers": []}
    - text: |
        Ines Carvalho and Yusuf Demirci have sold their firm , Ledgerling , to Aldine Systems Corp. for an undisclosed sum .
      data: |
        {"startups": ["Ledgerling"], "investors": [], "founders": ["Ines Carvalho", "Yusuf Demirci"], "funding_rounds": [], "industries": [], "cities": [], "acquirers": ["Aldine Systems Corp."]}
    - text: |
        Funding for biotechnology and aerospace held up, while online retail had its worst quarter in years.
      data: |
        {"startups": [], "investors": [], "founders": [], "funding_rounds": [], "industries": ["biotechnology", "aerospace", "online retail"], "cities": [], "acquirers": []}

- schema: |
    {economist: [string], economic_indicator: [string], school_of_thought: [string], crisis: [string], institution: [string], country: [string], book: [string]}
  records:
    - text: |
        Milton Friedman, the leading voice of monetarism, re-examined the Great Depression with Anna Schwartz.
      data: |
        {"economist": ["Milton Friedman", "Anna Schwartz"], "economic_indicator": [], "school_of_thought": ["monetarism"], "crisis": ["Great Depression"], "institution": [], "country": [], "book": []}
    - text: |
        The International Monetary Fund expects inflation in Ghana to ease , but unemployment to stay high .
      data: |
        {"economist": [], "economic_indicator": ["inflation", "unemployment"], "school_of_thought": [], "crisis": [], "institution": ["International Monetary Fund"], "country": ["Ghana"], "book": []}
    - text: |
        The Wealth of Nations took Adam Smith about ten years to write.
      data: |
        {"economist": ["Adam Smith"], "economic_indicator": [], "school_of_thought": [], "crisis": [], "institution": [], "country": [], "book": ["The Wealth of Nations"]}

- schema: |
    {cryptocurrencies: [string], crypto_exchanges: [string], wallets: [string], regulators: [string], payment_methods: [string], scams: [string]}
  records:
    - text: |
        Bought Litecoin on Kraken by bank transfer and moved it to my Trezor.
      data: |
        {"cryptocurrencies": ["Litecoin"], "crypto_exchanges": ["Kraken"], "wallets": ["Trezor"], "regulators": [], "payment_methods": ["bank transfer"], "scams": []}
    - text: |
        The Financial Conduct Authority warned of a rise in advance-fee fraud and Ponzi schemes .
      data: |
        {"cryptocurrencies": [], "crypto_exchanges": [], "wallets": [], "regulators": ["Financial Conduct Authority"], "payment_methods": [], "scams": ["advance-fee fraud", "Ponzi schemes"]}
    - text: |
        Bitcoin slid overnight, dragging Ether and Solana with it.
      data: |
        {"cryptocurrencies": ["Bitcoin", "Ether", "Solana"], "crypto_exchanges": [], "wallets": [], "regulators": [], "payment_methods": [], "scams": []}

- schema: |
    {insurers: [string], insurance_types: [string], perils: [string], property_types: [string], loss_adjusters: [string], regions: [string]}
  records:
    - text: |
        Fenwick Mutual no longer sells buildings insurance for thatched cottages in East Anglia.
      data: |
        {"insurers": ["Fenwick Mutual"], "insurance_types": ["buildings insurance"], "perils": [], "property_types": ["thatched cottages"], "loss_adjusters": [], "regions": ["East Anglia"]}
    - text: |
        The policy covers fire , theft and subsidence , subject to the excess shown .
      data: |
        {"insurers": [], "insurance_types": [], "perils": ["fire", "theft", "subsidence"], "property_types": [], "loss_adjusters": [], "regions": []}
    - text: |
        Thanks for your patience; somebody will ring you back by the end of the week.
      data: |
        {"insurers": [], "insurance_types": [], "perils": [], "property_types": [], "loss_adjusters": [], "regions": []}
