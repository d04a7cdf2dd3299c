Fern: {text: Grows in shade., cost: 1}
Oak: {text: Stands for ages., cost: 4}
