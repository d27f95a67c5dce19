### The example photos. A title says what the picture shows, and does not give the answer away.

examples-tower-title = At the launch site
examples-tower-truth = We pasted something into this example.
examples-tower-lesson = The bison comes from another photo, and the check outlines it. It says where the pixels differ, not who changed them or why.

examples-volcano-title = Steam on a volcano
examples-volcano-truth = We copied part of this example to a second place in it.
examples-volcano-lesson = The jets of steam in the middle are a copy of those on the right. The check outlines both, since it cannot tell which came first. The same stones lie under each.

examples-pier-title = A ruined pier
examples-pier-truth = We edited this example, and kept the copy from before the edit.
examples-pier-lesson = A collapsed part of the pier was erased from the water. The check cannot tell from this copy alone, but beside the earlier copy the change shows at once. Always look for an earlier copy.

examples-post-title = A post from Berlin
examples-post-truth = We made up this post, and left its photo untouched.
examples-post-lesson = The check leaves out the text, reads only the photo, and cannot tell from such a copy. The post is false all the same: the photo is from 2005. The check cannot know when or where a photo was taken, so search for earlier copies.

examples-rocket-title = A rocket on its pad
examples-rocket-truth = We edited this example, and wrote its AI label ourselves.
examples-rocket-lesson = A mast was erased from the sky on the right. No AI was used: the label is a demonstration of the one that AI erasers write. The pixels show nothing, and the label tells. Anyone can add or strip such a label, so its absence proves nothing.

examples-skyline-title = Towers from above
examples-skyline-truth = We had AI redraw this example from a photo.
examples-skyline-lesson = It looks like the photo that it was, but every pixel comes from an image generator, whose fine trace SpliceCheck has learned. Look closely: the windows are melted. Chatbots redraw more cleanly, and are mostly missed.

examples-festival-title = A festival crowd
examples-festival-truth = This example is untouched.
examples-festival-lesson = The dark heads look cut out and the drums look copied, but nothing was changed, and the check finds nothing. An odd look is no sign of an edit.

examples-storm-title = A storm over the city
examples-storm-truth = We pasted something into this example, and the check misses it.
examples-storm-lesson = The lightning comes from another photo. It is thin and blended in, and the picture was then shrunk and compressed, as a messaging app does. Finding nothing clears no photo.

examples-stream-title = Forest stream
examples-sunset-title = Sunset from a summit
examples-dogs-title = Two dogs at a window

examples-credit = Photo credit
