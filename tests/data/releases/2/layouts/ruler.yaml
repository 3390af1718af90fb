# The scale check on each opening page.
format: 1
width: page_width
height: 11

front:
  - at: [4, 1]
    group:
      - {line: [[0, 0], [50, 0]], stroke: ink, weight: 0.25}
      - {repeat: 51, line: [[index, 0], [index, 1.6]], stroke: ink, weight: 0.12}
      - {repeat: 11, line: [[5 * index, 0], [5 * index, 2.6]], stroke: ink, weight: 0.15}
      - {repeat: 6, line: [[10 * index, 0], [10 * index, 4]], stroke: ink, weight: 0.25}
      - {repeat: 6, text: "{10 * index}", box: [10 * index - 4, 4.6, 8, 3.5], size: 7.5}
  - {text: "Print at 100%, on {sides}.", box: [62, 0, width - 64, 4.5], font: bold, size: 9.5, min-size: 6, align: left}
  - {text: "This ruler must measure 50 mm. If not, choose “Actual size”, not “Fit to page”.", box: [62, 4.6, width - 64, 4.5], size: 9.5, min-size: 6, align: left}
