fs = import('fs')
foreach figure : figures
  fs.copyfile(fs.name(figure))
endforeach
