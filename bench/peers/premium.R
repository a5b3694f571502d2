# One forest in ranger on all cores, and one tuning in glmnet: 4 mixes, 5 folds, 100 penalties.
data <- jsonlite::fromJSON(commandArgs(TRUE)[1])
x <- data$x
y <- data$y
colnames(x) <- paste0("x", seq_len(ncol(x)))
seconds <- function(runs, work) median(replicate(runs + 1, system.time(work(), gcFirst = FALSE)[["elapsed"]])[-1])

forest <- seconds(15, function() {
  ranger::ranger(x = x, y = y, num.trees = 200, mtry = 41, max.depth = 8, min.bucket = 5,
                 importance = "impurity", oob.error = FALSE, num.threads = 0)
})

size <- nrow(x) %/% 6
steepest <- max(abs(crossprod(scale(x), y - mean(y))), na.rm = TRUE) / nrow(x)
tuning <- seconds(9, function() {
  for (mix in c(0.1, 0.5, 0.7, 0.9)) {
    for (start in nrow(x) - (5:1) * size) {
      fit <- glmnet::glmnet(x[1:start, ], y[1:start], alpha = mix, lambda = steepest / mix * 10^seq(0, -3, length.out = 100))
      colSums((predict(fit, x[start + 1:size, ]) - y[start + 1:size])^2)
    }
  }
})
cat(jsonlite::toJSON(list(forest = forest, tuning = tuning), auto_unbox = TRUE))
