# Figures from papers. ravenbench measured none of them. docs/results.md describes the keys.
# `solver` names the built-in that re-implements the method; its first figure for a task is the one rows are set against.

- method: VAE-GAN
  solver: vaegan
  task: circle-paint
  supervision: none
  metrics: {mse: 0.108}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 1"
  note: "Trained on 50,000 matrices, and scored once, since it is deterministic."

- method: Latent-GP VAE
  solver: gpvae
  task: circle-paint
  supervision: none
  metrics: {mse: 0.00643, mse_std: 1.8e-05}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 1"
  note: "Trained on 5,000 matrices, the paper's default, to predict only the last panel."

- method: beta-VAE
  solver: betavae
  task: circle-paint
  supervision: none
  metrics: {factor_vae_score: 0.759, factor_vae_score_std: 0.018, sap_score: 0.0941, sap_score_std: 0.003}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 2"
  note: "Trained on 50,000 samples. Only this SAP score could be read in the copy consulted."

- method: Latent-GP VAE
  solver: gpvae
  task: circle-paint
  supervision: none
  metrics: {factor_vae_score: 1.0, factor_vae_score_std: 0.0}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 2"
  note: "Its SAP score could not be read in the copy consulted."

- method: CoPINet
  solver: copinet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 46.3, center: 54.4, grid2x2: 33.4, grid3x3: 30.1, left_right: 56.8, up_down: 55.6, out_in_center: 54.3, out_in_grid: 39.0}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Table 1"
  note: "Taken there from earlier work. SRAN's repository has 46.1."

- method: HriNet
  solver: hrinet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 63.9, center: 80.1, grid2x2: 53.3, grid3x3: 46.0, left_right: 72.8, up_down: 74.5, out_in_center: 71.0, out_in_grid: 49.6}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Table 1"
  note: "Later renamed SRAN, with 60.8 in its repository. Whether it used rule labels is unverified."

- method: SCL
  solver: scl
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 95.0, center: 99.0, grid2x2: 96.2, grid3x3: 89.5, left_right: 97.9, up_down: 97.1, out_in_center: 97.6, out_in_grid: 87.7}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Table 1"
  note: "Taken there from arXiv 2007.04212. Whether one model covered all configurations is unverified."

- method: Random
  solver: random
  task: iraven-select
  supervision: none
  metrics: {accuracy: 12.5, center: 12.5, grid2x2: 12.5, grid3x3: 12.5, left_right: 12.5, up_down: 12.5, out_in_center: 12.5, out_in_grid: 12.5}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Table 1"

- method: PRD
  solver: prd
  task: iraven-select
  supervision: none
  metrics: {accuracy: 55.9, center: 73.1, grid2x2: 39.9, grid3x3: 35.3, left_right: 67.3, up_down: 67.3, out_in_center: 68.1, out_in_grid: 40.6}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Tables 1 and 3"
  note: "Trained on train and validation. The mean of five random checkpoints from the plateau of the loss."

- method: SSLvMB
  solver: sslvmb
  task: iraven-select
  supervision: none
  metrics: {accuracy: 89.7, accuracy_std: 2.7}
  source: "Mental bootstrapping enables human-level concept learning in self-supervised deep models (doi 10.1126/sciadv.aea7202); ZjjConan/AVR-SSLvMB README at a64664a, Table 1"
  note: "The authors' code chooses its checkpoint on the test split."

- method: SSPredRNet
  task: iraven-select
  supervision: none
  metrics: {accuracy: 62.3}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "The authors' code chooses its checkpoint on the test split."

- method: NCD
  task: iraven-select
  supervision: none
  metrics: {accuracy: 48.22}
  source: "Unsupervised Abstract Reasoning for Raven's Problem Matrices (arXiv 2109.10011); visiontao/ncd README, first table"
  note: "The authors' code watches only the test split, and which epoch they report is unknown."

- method: PredRNet
  solver: predrnet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 97.2}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "From 2025. The authors' code chooses its checkpoint on validation."

- method: PredRNet
  solver: predrnet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 96.5}
  source: "Neural Prediction Errors enable Analogical Visual Reasoning in Human Standard Intelligence Tests (ICML 2023); ZjjConan/AVR-PredRNet README at 0005ec3, first results table"
  note: "From 2023; the authors gave a newer figure in 2025."

- method: DRNet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 97.1}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: MRNet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 83.5}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: SRAN
  solver: hrinet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 60.8, center: 78.2, grid2x2: 50.1, grid3x3: 42.4, left_right: 70.1, up_down: 70.3, out_in_center: 68.2, out_in_grid: 46.3}
  source: "Stratified Rule-Aware Network for Abstract Visual Reasoning (arXiv 2002.06838); husheng12345/SRAN README, I-RAVEN table"

- method: CoPINet
  solver: copinet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 46.1, center: 54.4, grid2x2: 36.8, grid3x3: 31.9, left_right: 51.9, up_down: 52.5, out_in_center: 52.2, out_in_grid: 42.8}
  source: "Stratified Rule-Aware Network for Abstract Visual Reasoning (arXiv 2002.06838); husheng12345/SRAN README, I-RAVEN table"
  note: "The figure comes from SRAN's authors."

- method: RAISE
  task: iraven-select
  supervision: rules
  metrics: {accuracy: 92.1, center: 99.8, grid2x2: 71.3, grid3x3: 78.7, left_right: 99.6, up_down: 99.9, out_in_center: 99.6, out_in_grid: 96.0}
  source: "Towards Generative Abstract Reasoning: Completing Raven's Progressive Matrix via Rule Abstraction and Selection (arXiv 2401.09966), Table 1"
  note: "Mean of ten trials, with a model for each configuration. It trains on whole matrices, with no wrong candidates, and with rule labels for 5% of problems (20% on out_in_grid, all on the two grids)."

- method: Latent-GP VAE
  solver: gpvae
  task: iraven-select
  supervision: none
  metrics: {accuracy: 16.3, center: 20.1, grid2x2: 13.7, grid3x3: 13.9, left_right: 18.9, up_down: 21.2, out_in_center: 13.9, out_in_grid: 12.3}
  source: "Towards Generative Abstract Reasoning: Completing Raven's Progressive Matrix via Rule Abstraction and Selection (arXiv 2401.09966), Table 1"
  note: "Named LGPP there. It trains on whole matrices: the true ninth panel, and no wrong candidates."

- method: Context-blind ResNet
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 12.2}
  source: "Stratified Rule-Aware Network for Abstract Visual Reasoning (arXiv 2002.06838), context-blind comparison (table number not verified)"
  note: "Second-hand, from others' notes on the paper."

- method: Context-blind CoPINet
  solver: blind
  task: iraven-select
  supervision: answers
  metrics: {accuracy: 14.2}
  source: "Stratified Rule-Aware Network for Abstract Visual Reasoning (arXiv 2002.06838), context-blind comparison (table number not verified)"
  note: "Second-hand, from others' notes on the paper."

- method: VAE-GAN
  solver: vaegan
  task: polygon-paint
  supervision: none
  metrics: {mse: 0.0516}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 1"
  note: "Trained on 50,000 matrices, and scored once, since it is deterministic."

- method: Latent-GP VAE
  solver: gpvae
  task: polygon-paint
  supervision: none
  metrics: {mse: 0.00755, mse_std: 3.9e-05}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 1"
  note: "Trained on 5,000 matrices, the paper's default, to predict only the last panel."

- method: beta-VAE
  solver: betavae
  task: polygon-paint
  supervision: none
  metrics: {factor_vae_score: 1.0, factor_vae_score_std: 0.0}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 2"
  note: "Trained on 50,000 samples. Its SAP score could not be read in the copy consulted."

- method: Latent-GP VAE
  solver: gpvae
  task: polygon-paint
  supervision: none
  metrics: {factor_vae_score: 1.0, factor_vae_score_std: 0.0}
  source: "Raven's Progressive Matrices Completion with Latent Gaussian Process Priors (arXiv 2103.12045), Table 2"
  note: "Its SAP score could not be read in the copy consulted."

- method: MCPT
  solver: mcpt
  task: raven-select
  supervision: none
  metrics: {accuracy: 28.5, center: 35.9, grid2x2: 26.0, grid3x3: 27.2, left_right: 29.3, up_down: 27.4, out_in_center: 33.1, out_in_grid: 20.7}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Tables 1 and 2"
  note: "A RAVEN figure, though the I-RAVEN table prints it. The abstract of arXiv 2002.01646 has the same mean."

- method: PRD
  solver: prd
  task: raven-select
  supervision: none
  metrics: {accuracy: 37.9, center: 57.8, grid2x2: 26.8, grid3x3: 24.8, left_right: 43.4, up_down: 43.3, out_in_center: 46.7, out_in_grid: 22.9}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Tables 2 and 3"

- method: Human
  task: raven-select
  supervision: human
  metrics: {accuracy: 84.4, center: 95.5, grid2x2: 81.8, grid3x3: 79.6, left_right: 86.4, up_down: 81.8, out_in_center: 86.4, out_in_grid: 81.8}
  source: "Pairwise Relations Discriminator for Unsupervised Raven's Progressive Matrices, Table 1"
  note: "From part of RAVEN, though the I-RAVEN table prints it. The seven configurations average 84.8."

- method: SSLvMB
  solver: sslvmb
  task: raven-select
  supervision: none
  metrics: {accuracy: 83.8, accuracy_std: 2.9}
  source: "Mental bootstrapping enables human-level concept learning in self-supervised deep models (doi 10.1126/sciadv.aea7202); ZjjConan/AVR-SSLvMB README at a64664a, Table 1"
  note: "The authors' code chooses its checkpoint on the test split."

- method: SSPredRNet
  task: raven-select
  supervision: none
  metrics: {accuracy: 57.1}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "The authors' code chooses its checkpoint on the test split."

- method: NCD
  task: raven-select
  supervision: none
  metrics: {accuracy: 36.99}
  source: "Unsupervised Abstract Reasoning for Raven's Problem Matrices (arXiv 2109.10011); visiontao/ncd README, first table"
  note: "The authors' code watches only the test split, and which epoch they report is unknown."

- method: PredRNet
  solver: predrnet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 96.7}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "From 2025. The authors' code chooses its checkpoint on validation."

- method: PredRNet
  solver: predrnet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 95.8}
  source: "Neural Prediction Errors enable Analogical Visual Reasoning in Human Standard Intelligence Tests (ICML 2023); ZjjConan/AVR-PredRNet README at 0005ec3, first results table"
  note: "From 2023; the authors gave a newer figure in 2025."

- method: DRNet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 96.9}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: MRNet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 96.6}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: SCL
  solver: scl
  task: raven-select
  supervision: answers
  metrics: {accuracy: 91.6}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: CoPINet
  solver: copinet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 91.42, center: 95.05, grid2x2: 77.45, grid3x3: 78.85, left_right: 99.1, up_down: 99.65, out_in_center: 98.5, out_in_grid: 91.35}
  source: "Learning Perceptual Inference by Contrasting (NeurIPS 2019); WellyZhang/CoPINet README, RAVEN table"
  note: "Helped by the bias in RAVEN's candidates, as the context-blind figures show."

- method: RAISE
  task: raven-select
  supervision: rules
  metrics: {accuracy: 90.0, center: 99.2, grid2x2: 68.2, grid3x3: 77.7, left_right: 98.5, up_down: 99.3, out_in_center: 97.6, out_in_grid: 89.3}
  source: "Towards Generative Abstract Reasoning: Completing Raven's Progressive Matrix via Rule Abstraction and Selection (arXiv 2401.09966), Table 1"
  note: "Mean of ten trials, with a model for each configuration. It trains on whole matrices, with no wrong candidates, and with rule labels for 5% of problems (20% on out_in_grid, all on the two grids)."

- method: Latent-GP VAE
  solver: gpvae
  task: raven-select
  supervision: none
  metrics: {accuracy: 6.4, center: 9.2, grid2x2: 8.6, grid3x3: 10.4, left_right: 4.7, up_down: 5.2, out_in_center: 4.0, out_in_grid: 3.1}
  source: "Towards Generative Abstract Reasoning: Completing Raven's Progressive Matrix via Rule Abstraction and Selection (arXiv 2401.09966), Table 1"
  note: "Named LGPP there. It trains on whole matrices: the true ninth panel, and no wrong candidates."

- method: Context-blind ResNet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 71.9}
  source: "Stratified Rule-Aware Network for Abstract Visual Reasoning (arXiv 2002.06838), context-blind comparison (table number not verified)"
  note: "Second-hand, from others' notes on the paper."

- method: Context-blind CoPINet
  solver: blind
  task: raven-select
  supervision: answers
  metrics: {accuracy: 94.2}
  source: "Stratified Rule-Aware Network for Abstract Visual Reasoning (arXiv 2002.06838), context-blind comparison (table number not verified)"
  note: "Second-hand, from others' notes on the paper."

- method: Context-blind ResNet
  task: raven-select
  supervision: answers
  metrics: {accuracy: 80.17}
  source: "Scale-Localized Abstract Reasoning (arXiv 2009.09405), context-blind test (table number not verified)"
  note: "Second-hand, from alphaXiv's summary of the paper, which does not name the network."

- method: SSLvMB
  solver: sslvmb
  task: ravenfair-select
  supervision: none
  metrics: {accuracy: 91.3, accuracy_std: 2.4}
  source: "Mental bootstrapping enables human-level concept learning in self-supervised deep models (doi 10.1126/sciadv.aea7202); ZjjConan/AVR-SSLvMB README at a64664a, Table 1"
  note: "The authors' code chooses its checkpoint on the test split."

- method: SSPredRNet
  task: ravenfair-select
  supervision: none
  metrics: {accuracy: 66.5}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "The authors' code chooses its checkpoint on the test split."

- method: NCD
  task: ravenfair-select
  supervision: none
  metrics: {accuracy: 56.0}
  source: "Mental bootstrapping enables human-level concept learning in self-supervised deep models (doi 10.1126/sciadv.aea7202); ZjjConan/AVR-SSLvMB README at a64664a, Table 1"
  note: "The figure comes from SSLvMB's authors, not the method's own."

- method: PRD
  solver: prd
  task: ravenfair-select
  supervision: none
  metrics: {accuracy: 54.5}
  source: "Mental bootstrapping enables human-level concept learning in self-supervised deep models (doi 10.1126/sciadv.aea7202); ZjjConan/AVR-SSLvMB README at a64664a, Table 1"
  note: "The figure comes from SSLvMB's authors, not the method's own."

- method: PredRNet
  solver: predrnet
  task: ravenfair-select
  supervision: answers
  metrics: {accuracy: 97.9}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "From 2025. The authors' code chooses its checkpoint on validation."

- method: PredRNet
  solver: predrnet
  task: ravenfair-select
  supervision: answers
  metrics: {accuracy: 97.1}
  source: "Neural Prediction Errors enable Analogical Visual Reasoning in Human Standard Intelligence Tests (ICML 2023); ZjjConan/AVR-PredRNet README at 0005ec3, first results table"
  note: "From 2023; the authors gave a newer figure in 2025."

- method: DRNet
  task: ravenfair-select
  supervision: answers
  metrics: {accuracy: 97.6}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: MRNet
  task: ravenfair-select
  supervision: answers
  metrics: {accuracy: 88.4}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: SCL
  solver: scl
  task: ravenfair-select
  supervision: answers
  metrics: {accuracy: 90.1}
  source: "Neural Prediction Errors as A Unified Cue for Abstract Visual Reasoning (doi 10.1109/TPAMI.2025.3623461); ZjjConan/AVR-PredRNet README at 9a2546d, first results table"
  note: "As PredRNet's authors quote it; unchecked against the original paper."

- method: Context-blind ResNet
  task: ravenfair-select
  supervision: answers
  metrics: {accuracy: 17.24}
  source: "Scale-Localized Abstract Reasoning (arXiv 2009.09405), context-blind test (table number not verified)"
  note: "Second-hand, from alphaXiv's summary of the paper, which does not name the network."
