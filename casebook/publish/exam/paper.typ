// The question paper and the answer key. Every string in `data` is shown as it is, and never evaluated.
#let data = json(bytes(sys.inputs.data))
#let (green, soft, pale) = (rgb("#1f6048"), rgb("#515b57"), rgb("#eef5f1"))

// No date, so that the same exam is the same file.
#set document(title: data.title + ": " + data.subtitle, date: none)
#set text(font: "DejaVu Sans", size: if data.key { 9pt } else { 10pt }, lang: data.lang)
#set par(leading: 0.55em, spacing: 0.8em)
#set page(paper: "a4", margin: (x: 17mm, top: 15mm, bottom: 18mm), footer: context {
  set text(8pt, fill: soft)
  [#data.title · #data.subtitle #h(1fr) #counter(page).display("1 / 1", both: true)]
})
#show regex("[♥♦]"): set text(fill: rgb("#c62828"))
#show heading: set text(fill: green, size: 11.5pt)
#show heading: set block(above: 0.8em, below: 0.9em)

#let at(place, body, ..rest) = grid.cell(y: place.at(0), x: place.at(1), ..rest, body)
#let blank(width) = box(width: width, stroke: (bottom: 0.4pt + soft), outset: (bottom: 2pt))

#let hand(it) = {
  set par(leading: 0.32em, spacing: 0.4em)
  text(0.85em, strong(it.name))
  if it.role != "" { text(0.72em, fill: soft)[ #it.role] }
  set text(1.1em)
  grid(columns: (1.15em, auto), row-gutter: 0.36em, align: top, ..it.suits.flatten())
}

#let compass(hands) = box(width: 6em, height: 5em, radius: 4pt, fill: pale, stroke: 0.6pt + green, inset: 4pt, {
  for it in hands {
    let side = (top, horizon, bottom).at(it.at.at(0)) + (left, center, right).at(it.at.at(1))
    place(side, if it.played == none { text(0.85em, fill: soft, it.letter) } else {
      box(fill: white, stroke: 0.4pt, radius: 2pt, inset: 2pt, text(0.9em, strong(it.played)))
    })
  }
})

#let diagram(question) = grid(
  columns: (1fr, 1fr, 1fr), gutter: 0.6em, align: horizon,
  ..question.hands.map(it => at(it.at, hand(it))),
  ..question.corners.map(it => at(
    it.at, align: if it.at.at(0) == 0 { top } else { bottom },
    text(0.82em, (strong(it.lines.first()), ..it.lines.slice(1)).join(linebreak())),
  )),
  at((1, 1), compass(question.hands)),
)

#let part(it) = block(breakable: false, above: 1.1em, grid(columns: (2.2em, 1fr), strong(it.letter), {
  par(it.asks)
  if data.key {
    let (verdict, reasons) = it.answer
    block(width: 100%, fill: pale, inset: 6pt, radius: 3pt, {
      set par(spacing: 0.65em)
      par(strong(verdict))
      for reason in reasons { par(reason) }
    })
  } else {
    set par(spacing: 1.55em)
    par[#data.words.tricks: #blank(1fr) #h(1em) #data.words.law: #blank(1fr)]
    par[#data.words.why: #blank(1fr)]
    par(blank(1fr))
  }
}))

#text(17pt, fill: green, strong(data.title)) #h(1fr) #text(10pt, data.subtitle)

#if not data.key [#v(0.5em) #data.words.name: #blank(1fr) #h(1em) #data.words.date: #blank(35mm)]

#text(0.9em, data.intro)

#for question in data.questions {
  let body = {
    line(length: 100%, stroke: 0.6pt + green)
    heading(question.heading + [ #h(1fr) #text(8pt, fill: soft, weight: "regular", question.topic)])
    let long = question.hands.any(it => it.suits.any(suit => suit.at(1).len() > 7))
    grid(columns: (if long { 27em } else { 20em }, 1fr), gutter: 1em, diagram(question), {
      for each in question.story { par(each) }
      question.parts.map(part).join()
    })
  }
  // A question stays on one page unless it is longer than a page.
  context block(above: 1.4em, breakable: measure(body, width: 176mm).height > 255mm, body)
}
