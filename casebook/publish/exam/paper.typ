// The question paper and the answer key. Every string in `data` is shown as it is, and never evaluated.
#let data = json(bytes(sys.inputs.data))
#let (green, soft, pale) = (rgb("#1f6048"), rgb("#515b57"), rgb("#eef5f1"))

// No date, so that the same exam is the same file.
#set document(title: data.title + ": " + data.subtitle, date: none)
#set text(font: "DejaVu Sans", size: if data.key { 10pt } else { 11pt }, lang: data.lang)
#set par(leading: 0.55em, spacing: 0.8em)
#set page(paper: "a4", margin: (x: 17mm, top: 15mm, bottom: 18mm), footer: context {
  set text(8pt, fill: soft)
  [#data.title · #data.subtitle #h(1fr) #counter(page).display("1 / 1", both: true)]
})
#show regex("Β-Ν|Α-Δ"): box
#show regex("[♥♦]"): set text(fill: rgb("#c62828"))
#show heading: set text(fill: green, size: 11.5pt)
#show heading: set block(above: 0.8em, below: 0.9em)

#let at(place, body, ..rest) = grid.cell(y: place.at(0), x: place.at(1), ..rest, body)
#let blank(width) = box(width: width, stroke: (bottom: 0.4pt + soft), outset: (bottom: 2pt))

#let hand(it) = {
  set par(leading: 0.32em, spacing: 0.4em)
  text(0.85em, strong(it.name))
  if it.role != "" { text(0.72em, fill: soft)[ #it.role] }
  set text(1.1em, spacing: 125%)
  grid(columns: (1.15em, auto), row-gutter: 0.36em, align: top, ..it.suits.flatten())
}

#let compass(hands) = box(width: 6em, height: 4.4em, radius: 4pt, fill: pale, stroke: 0.6pt + green, inset: 4pt, {
  for it in hands {
    let side = (top, horizon, bottom).at(it.at.at(0)) + (left, center, right).at(it.at.at(1))
    place(side, if it.played == none { text(0.85em, fill: soft, it.letter) } else {
      box(fill: white, stroke: 0.4pt, radius: 2pt, inset: 2pt, text(0.9em, strong(it.played)))
    })
  }
})

#let diagram(question) = grid(
  columns: (1fr, 1fr, 1fr), column-gutter: 0.6em, row-gutter: 0.3em, align: horizon,
  ..question.hands.map(it => at(it.at, hand(it))),
  ..question.corners.map(it => at(
    it.at, align: if it.at.at(0) == 0 { top } else { bottom },
    text(0.82em, (strong(it.lines.first()), ..it.lines.slice(1)).join(linebreak())),
  )),
  at((1, 1), compass(question.hands)),
)

#let scheme(it) = block(width: 100%, fill: pale, inset: 3pt, radius: 3pt, {
  let rows = it.points.map(point => (
    text(fill: soft, point.name),
    {
      point.answer
      if point.also != "" [#linebreak() #text(0.9em, fill: soft, point.also)]
    },
    strong(str(point.marks)),
  ))
  if it.closing != "" { rows.push(([], text(0.9em, fill: soft, it.closing), [])) }
  grid(
    columns: (7.6em, 1fr, 1.4em), inset: (x: 3pt, y: 3.2pt), align: (left, left, right),
    stroke: (_, row) => if row > 0 { (top: 0.5pt + white) }, ..rows.flatten(),
  )
})

#let room(it) = {
  set par(spacing: 1.6em)
  if it.tricks != none {
    par({
      [#it.tricks: #blank(1fr) #h(1em)]
      if it.transfer [#data.words.transfer: #blank(1.6fr) #h(1em)]
      [#data.words.law: #blank(1fr)]
    })
    par[#data.words.why: #blank(1fr)]
  }
  for _ in range(3) { par(blank(1fr)) }
}

#let part(it, sticky) = block(
  breakable: false, sticky: sticky, above: if data.key { 1.3em } else { 1.6em },
  grid(columns: (2.2em, 1fr), strong(it.letter), {
    grid(columns: (1fr, auto), gutter: 1em, it.asks, text(0.9em, fill: soft, it.marks))
    if data.key { scheme(it) } else { v(0.2em); room(it) }
  }),
)

#let listing(it) = {
  par(text(0.9em, fill: soft, it.caption))
  grid(
    columns: it.head.map(name => if name == "" { 1.8em } else { 3.5em }), row-gutter: 0.5em,
    ..it.head.map(strong),
    ..it.rows.join().map(((words, led)) => if led { underline(offset: 2pt, evade: false, words) } else { words }),
  )
}

#let record(it) = {
  set text(0.85em)
  grid(
    columns: (1fr, 18em), gutter: 1em,
    { par(text(0.9em, fill: soft, data.words.deal)); diagram(it.deal) },
    it.tables.map(listing).join(v(0.3em)),
  )
  v(0.6em)
}

#text(17pt, fill: green, strong(data.title)) #h(1fr) #text(10pt, data.subtitle)

#strong(data.allowance)

#if not data.key [
  #v(0.5em)
  #data.words.name: #blank(1fr) #h(1em) #data.words.date: #blank(28mm) #h(1em) #data.words.total: #blank(16mm)
  #v(0.3em)
]

#for each in data.intro { par(text(0.9em, each)) }

#for question in data.questions {
  let long = question.ending.hands.any(it => it.suits.any(suit => suit.at(1).len() > 8))
  // Reckoned, because measuring every question takes three times the memory.
  let lines = question.story.map(each => calc.ceil(each.clusters().len() / 28) + 1).sum(default: 0)
  block(above: 1.8em, breakable: lines > 44, sticky: true, {
    line(length: 100%, stroke: 0.6pt + green)
    heading(question.heading + [ #h(1fr) #text(8pt, fill: soft, weight: "regular", question.topic)])
    if question.record != none { record(question.record) }
    grid(columns: (if long { 27em } else { 22em }, 1fr), gutter: 1em, diagram(question.ending), {
      set text(0.9em) if question.record != none
      for each in question.story { par(each) }
    })
  })
  // A candidate has the cards and both parts on one page. In the key, part (b) may run on to the next.
  for (n, each) in question.parts.enumerate(start: 1) { part(each, not data.key and n < question.parts.len()) }
}
